// The bytes of one thread or one object. `put(value)` writes a value, so the caller says how objects are named.
#pragma once
#include <cstdint>
#include <vector>

#include "src/runtime/common.h"
#include "src/runtime/live_slots.h"
#include "src/runtime/wire.h"

namespace interleave::runtime {

[[nodiscard]] constexpr bool varies_in_size(image::Shape shape) {
    return shape == image::Shape::array || shape == image::Shape::coroutine || shape == image::Shape::string;
}

// The slots of a frame that a state holds. A filter uses the locals of a frame under it, so then all count.
[[nodiscard]] inline SlotSet live_slots_of(LiveSlots& live, const Frame& frame, bool is_in_call, bool has_filter) {
    return has_filter ? SlotSet{} : live.at(frame.function, frame.pc - (is_in_call ? 1 : 0));
}

[[nodiscard]] inline bool is_in_a_filter(const Thread& thread) {
    for (const Frame& frame : thread.frames) {
        if (frame.kind == Frame::Kind::filter) return true;
    }
    return false;
}

// Calls `begin` for each frame, with the number of its operands, and then `visit` for each of its values that counts.
void walk_stack(const Common& common, LiveSlots& live, const Thread& thread, auto begin, auto visit) {
    const bool has_filter = is_in_a_filter(thread);
    const Value* stack = thread.stack.used().data();
    const std::size_t depth = thread.frames.size();
    for (std::size_t index = 0; index < depth; ++index) {
        const Frame& frame = thread.frames[index];
        const std::uint32_t end = index + 1 < depth ? thread.frames[index + 1].start : thread.stack.top;
        const std::uint32_t locals =
            frame.kind == Frame::Kind::filter ? 0 : common.function(frame.function).frame_slots;
        begin(frame, end - frame.start - locals);
        const SlotSet slots = live_slots_of(live, frame, index + 1 < depth || thread.is_crashing, has_filter);
        for (std::uint32_t slot = 0; slot < end - frame.start; ++slot) {
            if (slot >= locals || slots.has(slot)) visit(stack[frame.start + slot]);
        }
    }
}

// `ordered_kept()` gives what the thread has hoisted, in a canonical order. Its footprint and views are left out.
void write_thread(const Common& common, LiveSlots& live, const Thread& thread, const Waiting& waiting, WireWriter& wire,
                  auto put, auto ordered_kept) {
    const auto put_held = [&](const std::vector<HeldValue>& values) {
        wire.put(values.size());
        for (const HeldValue& held : values) {
            put(held.location.address());
            wire.put(index_of(held.location.part) << 1 | (held.is_volatile ? 1 : 0));
            put(held.value);
        }
    };
    const bool waits = waiting.stage != Waiting::Stage::none;
    wire.put((thread.is_background ? thread_has::background : 0) | (waits ? thread_has::waiting : 0) |
             (thread.hoists.empty() ? 0 : thread_has::hoists) | (thread.cache.empty() ? 0 : thread_has::cache) |
             (is_in_a_filter(thread) ? thread_has::filter : 0) | (thread.is_crashing ? thread_has::crashed : 0) |
             (thread.awaits_others ? thread_has::not_begun : 0));
    wire.put(thread.entry + 1);
    put(thread.handle);
    wire.put(thread.frames.size());
    const auto put_frame = [&](const Frame& frame, std::uint32_t operands) {
        wire.put(index_of(frame.function));
        wire.put(frame.pc);
        wire.put(operands << 2 | index_of(frame.kind));
        if (frame.kind == Frame::Kind::filter) wire.put(frame.base);
    };
    walk_stack(common, live, thread, put_frame, put);
    if (waits) {
        put(waiting.gate);
        wire.put(waiting.ahead << 2 | index_of(waiting.stage));
        put(Value::of(waiting.milliseconds));
    }
    if (!thread.hoists.empty()) {
        wire.put(thread.hoists.size());
        for (const Hoist& hoist : thread.hoists) {
            wire.put(hoist.frame);
            wire.put(hoist.loop);
            wire.put(index_of(hoist.variable));
        }
        put_held(ordered_kept());
    }
    if (!thread.cache.empty()) put_held(thread.cache);
}

// Its first number is never 0.
void write_object(const Common& common, const World& world, const Object& object, bool is_static, WireWriter& wire,
                  auto put) {
    const unsigned flags = (object.flags & ~Object::has_history) | (object.hash != 0 ? object_has_hash : 0);
    wire.put(((is_static ? 0 : index_of(object.type)) << object_flag_bits | flags) + 1);
    if (object.hash != 0) wire.put(object.hash);
    if (varies_in_size(common.type(object.type).shape)) wire.put(object.size);
    const Value* slot = world.slots.data() + object.first;
    for (const Value* end = slot + object.size; slot != end; ++slot) {
        if (slot->is_zero()) {
            wire.put_zero();
        } else {
            put(*slot);
        }
    }
}

// Into a thread that is clear.
void read_thread(const Common& common, LiveSlots& live, WireReader& wire, Thread& thread);
// Adds the next object to the world. False if the next number is 0 instead.
bool read_object(const Common& common, WireReader& wire, World& world);

}  // namespace interleave::runtime
