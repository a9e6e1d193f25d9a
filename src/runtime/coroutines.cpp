#include "src/runtime/coroutines.h"

#include <algorithm>

#include "src/runtime/teller.h"
#include "src/runtime/unwinding.h"

namespace interleave::runtime {
namespace {

constexpr std::uint32_t function_slot = 0;
constexpr std::uint32_t pc_slot = 1;
constexpr std::uint32_t first_frame_slot = 2;
constexpr int finished_pc = -1;
constexpr int running_pc = -2;

void clear_dead_slots(Step& step, image::FunctionId function, int pc, std::span<Value> frame) {
    const SlotSet live = step.tools.live.at(function, pc);
    for (int slot = 0; slot < step.common.function(function).frame_slots; ++slot) {
        if (slot == 0 || !live.has(slot)) frame[slot] = {};
    }
}

}  // namespace

void new_coroutine(Step& step, image::FunctionId function) {
    const image::Function& body = step.common.function(function);
    const Value coroutine = step.allocate(step.common.image.coroutine_class, first_frame_slot + body.frame_slots);
    if (step.status != Status::running) return;
    const std::span<Value> slots = step.world->slots_of(coroutine.base);
    Stack& stack = step.thread->stack;
    const int passed = body.argument_slots - 1;
    stack.top -= passed;
    slots[function_slot] = {index_of(function)};
    std::copy_n(stack.data() + stack.top, passed, slots.begin() + first_frame_slot + 1);
    clear_dead_slots(step, function, 0, slots.subspan(first_frame_slot));
    stack.push(coroutine);
}

// The frame moves to the stack, where its slot 0 is the driver that is there already.
void resume(Step& step) {
    Thread& thread = *step.thread;
    Stack& stack = thread.stack;
    const Value coroutine = stack.peek(1);
    const std::span<Value> slots = step.world->slots_of(coroutine.base);
    const auto pc = static_cast<int>(slots[pc_slot].bits);
    if (pc == finished_pc) {
        --stack.top;
        stack.peek() = {};
        return;
    }
    if (pc == running_pc || thread.frames.size() >= limit::frames) {
        if (!step.take_turn()) return;
        step.cut(pc == running_pc ? "an iterator is resumed while it runs" : "a thread is more than 1,000 calls deep");
        return;
    }
    const auto function = static_cast<image::FunctionId>(slots[function_slot].bits);
    const std::uint32_t base = stack.top - 1;
    for (Value value : slots.subspan(first_frame_slot + 1)) {
        if (value.base == Value::local) value.bits += base;
        stack.push(value);
    }
    thread.frames.push_back({function, pc, base, base, Frame::Kind::coroutine});
    slots[pc_slot] = Value::of(running_pc);
    step.world->objects[coroutine.base].size = first_frame_slot;
    if (step.teller == nullptr || step.common.function(function).is_library) return;
    if (pc > 0) step.teller->tell(Event::Kind::resumed, stack[base]);
    step.teller->tell_locals(1, step.common.function(function).frame_slots - 1);
}

void suspend(Step& step) {
    World& world = *step.world;
    Stack& stack = step.thread->stack;
    const Frame frame = step.thread->frames.back();
    const Value coroutine = stack[frame.base - 1];
    const std::span<Value> saved(stack.data() + frame.base, stack.top - frame.base);
    if (step.teller != nullptr && !step.common.function(frame.function).is_library)
        step.teller->tell(Event::Kind::suspended, saved[0]);
    clear_dead_slots(step, frame.function, frame.pc, saved);

    Object& object = world.objects[coroutine.base];
    object.first = static_cast<std::uint32_t>(world.slots.size());
    object.size = static_cast<std::uint32_t>(first_frame_slot + saved.size());
    world.slots.push_back({index_of(frame.function)});
    world.slots.push_back(Value::of(frame.pc));
    for (Value value : saved) {
        if (value.base == Value::local) value.bits -= frame.base;
        if (value.base == Value::handler) value = detached_handler(value);
        world.slots.push_back(value);
        if (object.is(Object::shared)) step.tools.tracer.share(world, value);
    }
    step.thread->frames.pop_back();
    stack.top = frame.base;
    stack.peek() = Value::of(1);
    // Each suspension leaves the last copy of the frame behind, and only an allocation collects.
    if (world.slots.size() > step.collect_at_slots) static_cast<void>(step.allocate(object.type, 0));
}

void finish_coroutine(Step& step, const Frame& frame) {
    step.last_coroutine = frame.function;
    step.world->slots_of(step.thread->stack[frame.base - 1].base)[pc_slot] = Value::of(finished_pc);
}

}  // namespace interleave::runtime
