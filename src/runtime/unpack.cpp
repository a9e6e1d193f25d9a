#include "src/runtime/unpack.h"

#include "src/runtime/packer.h"
#include "src/runtime/wire.h"

namespace interleave::runtime {
namespace {

// Reads what Packer writes, in the same order.
class Unpacker {
public:
    Unpacker(const Common& common, LiveSlots& live, StateView state, World& world)
        : common_(&common), live_(&live), world_(&world), wire_(state) {}

    void read() {
        world_->clear();
        const int thread_count = wire_.integer();
        read_objects();
        for (int index = 0; index < thread_count; ++index) {
            read_thread(world_->threads.add());
            read_objects();
        }
        world_->holds.resize(wire_.small());
        for (Hold& hold : world_->holds) {
            hold.gate = wire_.value();
            hold.owner = wire_.integer() - 1;
            const std::uint32_t rest = wire_.small();
            hold.kind = static_cast<Hold::Kind>(rest & 3);
            hold.levels = rest >> 2;
        }
        if (common_->settings.is_tuned) read_footprints();
        if (common_->settings.rules.memory == MemoryModel::relaxed) read_histories();
    }

private:
    void read_objects() {
        while (std::uint32_t head = wire_.small()) {
            --head;
            const std::size_t index = world_->objects.size() - Value::first_object;
            const std::vector<image::ClassId>& statics = common_->static_classes;
            Object object;
            object.type =
                index < statics.size() ? statics[index] : static_cast<image::ClassId>(head >> object_flag_bits);
            object.flags = static_cast<std::uint8_t>(head & (object_has_hash - 1));
            if ((head & object_has_hash) != 0) object.hash = wire_.small();
            const image::Class& type = common_->type(object.type);
            object.size = varies_in_size(type.shape) ? wire_.small() : static_cast<std::uint32_t>(type.slots.size());
            object.first = static_cast<std::uint32_t>(world_->slots.size());
            world_->objects.push_back(object);
            for (std::uint32_t slot = 0; slot < object.size; ++slot) world_->slots.push_back(wire_.value());
        }
    }

    void read_thread(Thread& thread) {
        const unsigned has = wire_.small();
        thread.is_background = (has & thread_has::background) != 0;
        thread.is_crashing = (has & thread_has::crashed) != 0;
        thread.awaits_others = (has & thread_has::not_begun) != 0;
        thread.entry = wire_.integer() - 1;
        thread.handle = wire_.value();
        for (int left = wire_.integer(); left-- > 0;)
            read_frame(thread, left > 0 || thread.is_crashing, (has & thread_has::filter) != 0);
        if ((has & thread_has::waiting) != 0) {
            const Value gate = wire_.value();
            const std::uint32_t rest = wire_.small();
            thread.waiting = {gate, static_cast<Waiting::Stage>(rest & 3), static_cast<int>(wire_.value().bits),
                              rest >> 2};
        }
        if ((has & thread_has::hoists) != 0) {
            thread.hoists.resize(wire_.small());
            for (Hoist& hoist : thread.hoists) hoist = {wire_.small(), wire_.small(), static_cast<Site>(wire_.small())};
            read_held(thread.kept);
        }
        if ((has & thread_has::cache) != 0) read_held(thread.cache);
    }

    void read_frame(Thread& thread, bool is_in_call, bool has_filter) {
        Frame frame{static_cast<image::FunctionId>(wire_.small()), wire_.integer(), thread.stack.top, thread.stack.top};
        const std::uint32_t rest = wire_.small();
        frame.kind = static_cast<Frame::Kind>(rest & 3);
        const bool is_filter = frame.kind == Frame::Kind::filter;
        if (is_filter) frame.base = wire_.small();
        thread.frames.push_back(frame);
        const std::uint32_t locals = is_filter ? 0 : common_->function(frame.function).frame_slots;
        const std::uint32_t size = locals + (rest >> 2);
        const SlotSet slots = live_slots_of(*live_, frame, is_in_call, has_filter);
        thread.stack.make_room(frame.start + size);
        Value* values = thread.stack.data() + frame.start;
        for (std::uint32_t slot = 0; slot < size; ++slot)
            values[slot] = slot >= locals || slots.has(slot) ? wire_.value() : Value{};
        thread.stack.top += size;
    }

    void read_held(std::vector<HeldValue>& values) {
        values.resize(wire_.small());
        for (HeldValue& held : values) {
            const Value address = wire_.value();
            const std::uint32_t rest = wire_.small();
            held = {{address.base, static_cast<std::uint32_t>(address.bits), static_cast<Part>(rest >> 1)},
                    wire_.value(),
                    (rest & 1) != 0};
        }
    }

    void read_footprints() {
        world_->has_had_company = wire_.number() != 0;
        for (Thread& thread : world_->threads) read_touches(thread.footprint);
        read_touches(world_->left_open);
    }

    void read_touches(std::vector<Touch>& touches) {
        while (const std::uint32_t object = wire_.small()) {
            const std::uint32_t rest = wire_.small();
            touches.push_back({object, rest >> 1, (rest & 1) != 0, wire_.small()});
        }
    }

    void read_histories() {
        Histories& histories = world_->histories;
        const int count = wire_.integer();
        if (count == 0) return;
        for (int history = 0; history < count; ++history) {
            const Value address = wire_.value();
            const std::uint32_t rest = wire_.small();
            histories.add({address.base, static_cast<std::uint32_t>(address.bits), static_cast<Part>(rest & 3)});
            for (std::uint32_t time = 1; time <= rest >> 2; ++time)
                histories.insert(history, static_cast<int>(time), {});
            world_->objects[address.base].flags |= Object::has_history;
        }
        for (Write& write : histories.writes) {
            const unsigned flags = wire_.small();
            write.seals_next = (flags & 1) != 0;
            write.is_gap = (flags & 2) != 0;
            if (write.is_gap) continue;
            write.value = wire_.value();
            write.carried = read_view();
            write.published = read_view();
        }
        histories.all_fences = read_view();
        for (Thread& thread : world_->threads) {
            for (View* view : {&thread.view, &thread.last_fence, &thread.next_fence}) *view = read_view();
        }
        histories.carriers.resize(wire_.small());
        for (Carrier& carrier : histories.carriers) carrier = {wire_.value(), read_view()};
    }

    View read_view() {
        View view = View::empty;
        if (wire_.number() == 0) return view;
        Histories& histories = world_->histories;
        for (int history = 0; history < histories.size(); ++history) {
            if (histories.newest(history) > 0) histories.set_time(view, history, wire_.integer());
        }
        return view;
    }

    const Common* common_;
    LiveSlots* live_;
    World* world_;
    WireReader wire_;
};

}  // namespace

void unpack(const Common& common, LiveSlots& live, StateView state, World& world) {
    Unpacker(common, live, state, world).read();
}

}  // namespace interleave::runtime
