#include "src/runtime/unpack.h"

#include "src/runtime/encoding.h"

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
            read_thread(*common_, *live_, wire_, world_->threads.add());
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
        while (read_object(*common_, wire_, *world_)) continue;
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
