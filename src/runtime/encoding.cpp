#include "src/runtime/encoding.h"

namespace interleave::runtime {
namespace {

void read_frame(const Common& common, LiveSlots& live, WireReader& wire, Thread& thread, bool is_in_call,
                bool has_filter) {
    Frame frame{static_cast<image::FunctionId>(wire.small()), wire.integer(), thread.stack.top, thread.stack.top};
    const std::uint32_t rest = wire.small();
    frame.kind = static_cast<Frame::Kind>(rest & 3);
    const bool is_filter = frame.kind == Frame::Kind::filter;
    if (is_filter) frame.base = wire.small();
    thread.frames.push_back(frame);
    const std::uint32_t locals = is_filter ? 0 : common.function(frame.function).frame_slots;
    const std::uint32_t size = locals + (rest >> 2);
    const SlotSet slots = live_slots_of(live, frame, is_in_call, has_filter);
    thread.stack.make_room(frame.start + size);
    Value* values = thread.stack.data() + frame.start;
    for (std::uint32_t slot = 0; slot < size; ++slot)
        values[slot] = slot >= locals || slots.has(slot) ? wire.value() : Value{};
    thread.stack.top += size;
}

void read_held(WireReader& wire, std::vector<HeldValue>& values) {
    values.resize(wire.small());
    for (HeldValue& held : values) {
        const Value address = wire.value();
        const std::uint32_t rest = wire.small();
        held = {{address.base, static_cast<std::uint32_t>(address.bits), static_cast<Part>(rest >> 1)},
                wire.value(),
                (rest & 1) != 0};
    }
}

}  // namespace

void read_thread(const Common& common, LiveSlots& live, WireReader& wire, Thread& thread) {
    const unsigned has = wire.small();
    thread.is_background = (has & thread_has::background) != 0;
    thread.is_crashing = (has & thread_has::crashed) != 0;
    thread.awaits_others = (has & thread_has::not_begun) != 0;
    thread.entry = wire.integer() - 1;
    thread.handle = wire.value();
    for (int left = wire.integer(); left-- > 0;)
        read_frame(common, live, wire, thread, left > 0 || thread.is_crashing, (has & thread_has::filter) != 0);
    if ((has & thread_has::waiting) != 0) {
        const Value gate = wire.value();
        const std::uint32_t rest = wire.small();
        thread.waiting = {gate, static_cast<Waiting::Stage>(rest & 3), static_cast<int>(wire.value().bits), rest >> 2};
    }
    if ((has & thread_has::hoists) != 0) {
        thread.hoists.resize(wire.small());
        for (Hoist& hoist : thread.hoists) hoist = {wire.small(), wire.small(), static_cast<Site>(wire.small())};
        read_held(wire, thread.kept);
    }
    if ((has & thread_has::cache) != 0) read_held(wire, thread.cache);
}

bool read_object(const Common& common, WireReader& wire, World& world) {
    std::uint32_t head = wire.small();
    if (head-- == 0) return false;
    const std::size_t index = world.objects.size() - Value::first_object;
    const std::vector<image::ClassId>& statics = common.static_classes;
    Object object;
    object.type = index < statics.size() ? statics[index] : static_cast<image::ClassId>(head >> object_flag_bits);
    object.flags = static_cast<std::uint8_t>(head & (object_has_hash - 1));
    if ((head & object_has_hash) != 0) object.hash = wire.small();
    const image::Class& type = common.type(object.type);
    object.size = varies_in_size(type.shape) ? wire.small() : static_cast<std::uint32_t>(type.slots.size());
    object.first = static_cast<std::uint32_t>(world.slots.size());
    world.objects.push_back(object);
    world.slots.resize(object.first + object.size);
    for (Value& slot : std::span(world.slots).last(object.size)) slot = wire.value();
    return true;
}

}  // namespace interleave::runtime
