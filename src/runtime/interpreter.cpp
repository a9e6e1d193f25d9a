#include "src/runtime/interpreter.h"

#include <algorithm>

#include "src/runtime/accesses.h"
#include "src/runtime/coroutines.h"
#include "src/runtime/primitives.h"
#include "src/runtime/private_run.h"
#include "src/runtime/synchronisation.h"
#include "src/runtime/teller.h"
#include "src/runtime/unwinding.h"

namespace interleave::runtime {
namespace {

using image::Fault;
using image::Op;

image::FunctionId method_of(const Step& step, Value receiver, int selector) {
    const std::vector<image::FunctionId>& methods =
        step.common.type(step.common.class_of(*step.world, receiver)).methods;
    return index_of(selector) < methods.size() ? methods[selector] : image::FunctionId::none;
}

}  // namespace

void Interpreter::run() {
    Thread& thread = *step_.thread;
    watch_.begin();
    if (thread.is_crashing) crash(step_);
    while (step_.status == Status::running) {
        run_other(run_private(step_, watch_));
        if (step_.status == Status::waits_its_turn) --thread.frames.back().pc;
    }
    if (!thread.hoists.empty())
        leave_loops(step_.common, *step_.world, thread, thread.has_ended() ? 0 : thread.frames.back().pc);
}

void Interpreter::run_other(const image::Instruction& instruction) {
    Stack& stack = step_.thread->stack;
    switch (instruction.op) {
        case Op::statement: begin_statement(); break;
        case Op::store_local: step_.teller->tell_locals(instruction.a, instruction.b); break;
        case Op::offset: step_.fault(Fault::null_reference); break;
        case Op::element:
            step_.fault(stack.peek(instruction.b).is_zero() ? Fault::null_reference : Fault::index_out_of_range);
            break;
        case Op::require: step_.fault(Fault::invalid_cast); break;
        case Op::compute:
        case Op::convert: step_.fault(result_of(instruction, stack.data() + stack.top).fault); break;
        case Op::load:
        case Op::store: access(instruction); break;
        case Op::check_element: check_element(); break;
        case Op::new_object: {
            const auto type = static_cast<image::ClassId>(instruction.a);
            stack.push(step_.allocate(type, step_.common.type(type).slots.size()));
            break;
        }
        case Op::new_array: new_array(instruction); break;
        case Op::seal: seal(); break;
        case Op::jump:
        case Op::jump_if:
        case Op::jump_unless: jump_back(instruction.a); break;
        case Op::call: call(static_cast<image::FunctionId>(instruction.a)); break;
        case Op::call_virtual:
        case Op::find_virtual: call_virtual(instruction); break;
        case Op::call_delegate: call_delegate(instruction); break;
        case Op::primitive: run_primitive(step_, instruction); break;
        case Op::return_value: return_value(); break;
        case Op::throw_value: throw_value(step_); break;
        case Op::end_filter: end_filter(step_); break;
        case Op::end_finally: end_finally(step_); break;
        case Op::new_coroutine: new_coroutine(step_, static_cast<image::FunctionId>(instruction.a)); break;
        case Op::suspend: suspend(step_); break;
        case Op::begin_initializer: begin_initializer(step_, static_cast<image::ClassId>(instruction.a)); break;
        case Op::end_initializer: end_initializer(step_, static_cast<image::ClassId>(instruction.a)); break;
        case Op::begin_atomic: begin_atomic(step_, instruction.a == 1); break;
        case Op::end_atomic: end_atomic(step_); break;
        default: break;
    }
}

void Interpreter::begin_statement() {
    if (step_.common.settings.is_level && !step_.atomic.is_open() && !step_.is_alone) {
        if (step_.has_begun) {
            step_.stop_short();
            return;
        }
        step_.has_begun = true;
    }
    if (step_.teller != nullptr) step_.teller->tell(Event::Kind::statement);
}

void Interpreter::access(const image::Instruction& instruction) {
    Stack& stack = step_.thread->stack;
    Value address = stack.peek(instruction.op == Op::store ? 1 : 0);
    if (address.base == Value::number) {
        step_.fault(Fault::null_reference);
        return;
    }
    address.bits += instruction.a;
    if (instruction.op == Op::store) {
        store(step_, address, stack.peek(), instruction.access);
        if (step_.status == Status::running) stack.top -= 2;
    } else {
        const Value value = load(step_, address, instruction.access);
        if (step_.status == Status::running) stack.peek() = value;
    }
}

void Interpreter::new_array(const image::Instruction& instruction) {
    Stack& stack = step_.thread->stack;
    const std::span<const Value> lengths = stack.used().last(instruction.b);
    const auto type = static_cast<image::ClassId>(instruction.a);
    constexpr std::uint64_t too_many = limit::slots + 1;
    std::uint64_t size = step_.common.type(type).slots.size();
    for (const Value length : lengths) {
        if (length.integer() < 0) {
            step_.fault(Fault::overflow);
            return;
        }
        size = std::min(size * std::min(length.bits, too_many), too_many);
    }
    const Value array = step_.allocate(type, lengths.size() + size);
    if (step_.status != Status::running) return;
    std::ranges::copy(lengths, step_.world->slots_of(array.base).begin());
    stack.top -= instruction.b;
    stack.push(array);
}

void Interpreter::check_element() {
    const Common& common = step_.common;
    const Value element = step_.thread->stack.pop();
    const Value array = step_.thread->stack.pop();
    if (array.is_zero()) {
        step_.fault(Fault::null_reference);
        return;
    }
    const int test = common.type(common.class_of(*step_.world, array)).element_test;
    if (test >= 0 && !element.is_zero() && !common.passes(common.class_of(*step_.world, element), test))
        step_.fault(Fault::array_type_mismatch);
}

// An object that escaped from its constructor may be seen half made, so its readonly fields stay as any others.
void Interpreter::seal() {
    const Value reference = step_.thread->stack.pop();
    if (reference.is_object() && (step_.is_alone || !step_.world->is_shared(reference)))
        step_.world->objects[reference.base].flags |= Object::sealed;
}

void Interpreter::call(image::FunctionId function) {
    ++step_.rounds;
    if (Thread& thread = *step_.thread; !thread.hoists.empty()) {
        const image::Function& callee = step_.common.function(function);
        if (callee.is_library && !callee.is_inlined && !step_.common.function(thread.frames.back().function).is_library)
            give_up_hoists(thread);
    }
    if (step_.enter(function) && !LoopWatch::has_rounds_left(step_)) LoopWatch::cut_for_length(step_);
}

void Interpreter::call_virtual(const image::Instruction& instruction) {
    Stack& stack = step_.thread->stack;
    const bool only_finds = instruction.op == Op::find_virtual;
    const Value receiver = stack.peek(only_finds ? 0 : instruction.b - 1);
    if (receiver.is_zero()) {
        step_.fault(Fault::null_reference);
        return;
    }
    const image::FunctionId method = method_of(step_, receiver, instruction.a);
    if (method == image::FunctionId::none) {
        step_.cut("`" + step_.common.type(step_.common.class_of(*step_.world, receiver)).name +
                  "` has no code for a method that is called on it");
    } else if (only_finds) {
        stack.peek() = {index_of(method)};
    } else {
        call(method);
    }
}

void Interpreter::call_delegate(const image::Instruction& instruction) {
    Stack& stack = step_.thread->stack;
    Value* arguments = stack.data() + stack.top - instruction.b;
    if (arguments->is_zero()) {
        step_.fault(Fault::null_reference);
        return;
    }
    const std::span<const Value> slots = step_.world->slots_of(arguments->base);
    const auto function = static_cast<image::FunctionId>(slots[1].bits);
    if (step_.common.function(function).has_receiver) {
        *arguments = slots[0];
    } else {
        std::copy(arguments + 1, arguments + instruction.b, arguments);
        --stack.top;
    }
    call(function);
}

void Interpreter::jump_back(int target) {
    Thread& thread = *step_.thread;
    Frame& frame = thread.frames.back();
    if (!thread.hoists.empty()) leave_loops(step_.common, *step_.world, thread, frame.pc - 1);
    frame.pc = target;
    if (watch_.is_due(step_, &step_.common.function(frame.function).code[target])) watch_.look(step_);
}

void Interpreter::return_value() {
    Thread& thread = *step_.thread;
    if (thread.frames.size() == 1) {
        end_thread();
        return;
    }
    const Frame frame = thread.frames.back();
    const image::Function& function = step_.common.function(frame.function);
    Stack& stack = thread.stack;
    thread.frames.pop_back();
    if (frame.kind == Frame::Kind::coroutine) {
        finish_coroutine(step_, frame);
        stack.top = frame.base;
        stack.peek() = {};
    } else {
        Value* const values = stack.data();
        for (int slot = 0; slot < function.result_slots; ++slot)
            values[frame.base + slot] = values[stack.top - function.result_slots + slot];
        stack.top = frame.base + function.result_slots;
    }
    if (!thread.hoists.empty()) leave_loops(step_.common, *step_.world, thread, thread.frames.back().pc - 1);
    // In a level, the step that returns runs only the private rest of the calling statement.
    if (step_.common.settings.is_level && !function.is_library && !step_.atomic.is_open()) step_.has_acted = true;
}

// What it has open stays so for good, as nothing can be ordered after that. Its result stays on its stack.
void Interpreter::end_thread() {
    Thread& thread = *step_.thread;
    if (step_.teller != nullptr) step_.teller->tell(Event::Kind::end);
    thread.frames.clear();
    thread.handle = {};
    step_.out->makes_progress = true;
    step_.status = Status::paused;
}

}  // namespace interleave::runtime
