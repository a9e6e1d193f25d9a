#include "src/runtime/private_run.h"

namespace interleave::runtime {
namespace {

// `operands` are the array and its indexes. Null if there is no such element.
Value element_address(const Common& common, const World& world, const Value* operands, int index_count) {
    const Object& array = world.objects[operands[0].base];
    const image::Class& type = common.type(array.type);
    const Value* lengths = world.slots.data() + array.first;
    std::uint64_t index = 0;
    std::uint64_t count = 1;
    for (int dimension = 0; dimension < type.rank; ++dimension) {
        count *= lengths[dimension].bits;
        if (index_count == 1) continue;
        if (operands[1 + dimension].bits >= lengths[dimension].bits) return {};
        index = index * lengths[dimension].bits + operands[1 + dimension].bits;
    }
    if (index_count == 1) index = operands[1].bits;
    return index < count ? Value{type.rank + index * type.slots.size(), operands[0].base} : Value{};
}

}  // namespace

image::Computed result_of(const image::Instruction& instruction, const Value* top) {
    if (instruction.op == image::Op::convert)
        return image::convert(instruction.number, static_cast<image::Number>(instruction.a), instruction.is_checked,
                              top[-1].bits);
    const auto operation = static_cast<image::Operator>(instruction.a);
    const bool is_unary = operation >= image::Operator::negate;
    return image::compute(operation, instruction.number, instruction.is_checked, top[is_unary ? -1 : -2].bits,
                          top[-1].bits);
}

const image::Instruction& run_private(Step& step, const LoopWatch& watch) {
    using image::Fault;
    using image::Op;
    const Common& common = step.common;
    World& world = *step.world;
    Thread& thread = *step.thread;
    Frame* frame = &thread.frames.back();
    thread.stack.make_room(thread.stack.top + common.stack_needs[index_of(frame->function)]);
    const image::Instruction* code = common.function(frame->function).code.data();
    const image::Instruction* next = code + frame->pc;
    Value* const stack = thread.stack.data();
    Value* locals = stack + frame->base;
    Value* top = stack + thread.stack.top;
    Value* const slots = world.slots.data();
    const bool is_told = step.teller != nullptr;
    const bool minds_statements = is_told || common.settings.is_level;
    const bool minds_calls = minds_statements || !thread.hoists.empty();

    // Null unless the slot can be used with no more ado.
    const auto own_slot = [&](Value address, const image::Instruction& instruction, bool writes) -> Value* {
        const bool is_unshared = instruction.access == image::Access::unshared;
        if (instruction.access != image::Access::plain && !is_unshared) return nullptr;
        if (address.base == Value::local) return stack + address.bits + instruction.a;
        if (address.base < Value::first_object) return nullptr;
        const Object& object = world.objects[address.base];
        const bool is_own = (object.flags & (Object::shared | Object::has_history)) == 0 && !is_told;
        return is_own || (is_unshared && !writes) ? slots + object.first + address.bits + instruction.a : nullptr;
    };

    while (true) {
        const image::Instruction& instruction = *next++;
        switch (instruction.op) {
            case Op::statement:
                if (minds_statements) break;
                continue;
            case Op::number: *top++ = {instruction.bits}; continue;
            case Op::constant: *top++ = common.constants[instruction.a]; continue;
            case Op::zeros:
                for (int slot = 0; slot < instruction.b; ++slot) *top++ = {};
                continue;
            case Op::pop: top -= instruction.b; continue;
            case Op::duplicate:
                for (int slot = 0; slot < instruction.b; ++slot, ++top) *top = top[-instruction.b];
                continue;
            case Op::keep:
                top -= instruction.bits;
                for (int slot = 0; slot < instruction.b; ++slot, ++top) *top = top[instruction.a];
                continue;
            case Op::load_local:
                for (int slot = 0; slot < instruction.b; ++slot) *top++ = locals[instruction.a + slot];
                continue;
            case Op::store_local:
                for (int slot = instruction.b; slot-- > 0;) locals[instruction.a + slot] = *--top;
                if (is_told) break;
                continue;
            case Op::local_address: *top++ = {frame->base + index_of(instruction.a), Value::local}; continue;
            case Op::statics: *top++ = {0, common.statics[instruction.a]}; continue;
            case Op::offset:
                if (top[-1].base == Value::number) break;
                top[-1].bits += instruction.a;
                continue;
            case Op::element: {
                Value* const operands = top - 1 - instruction.b;
                if (operands->base == Value::number) break;
                const Value address = element_address(common, world, operands, instruction.b);
                if (address.base == Value::number) break;
                top = operands;
                *top++ = address;
                continue;
            }
            case Op::load: {
                const Value* slot = own_slot(top[-1], instruction, false);
                if (slot == nullptr) break;
                top[-1] = *slot;
                continue;
            }
            case Op::store: {
                Value* slot = own_slot(top[-2], instruction, true);
                if (slot == nullptr) break;
                *slot = top[-1];
                top -= 2;
                continue;
            }
            case Op::is_a:
                top[-1] = {top[-1].base != Value::number &&
                           common.passes(common.class_of(world, top[-1]), instruction.a)};
                continue;
            case Op::require:
                if (top[-1].base != Value::number && !common.passes(common.class_of(world, top[-1]), instruction.a))
                    break;
                continue;
            case Op::compute:
            case Op::convert: {
                const image::Computed result = result_of(instruction, top);
                if (result.fault != Fault::none) break;
                if (instruction.op == Op::compute && instruction.a < static_cast<int>(image::Operator::negate)) --top;
                top[-1] = {result.bits};
                continue;
            }
            case Op::same:
                --top;
                top[-1] = {top[-1].bits == top->bits && top[-1].base == top->base};
                continue;
            case Op::jump_if:
            case Op::jump_unless:
                --top;
                if (((top->bits | top->base) == 0) == (instruction.op == Op::jump_if)) continue;
                [[fallthrough]];
            case Op::jump:
                if (code + instruction.a < next) {
                    ++step.rounds;
                    if (watch.is_due(step, code + instruction.a) || !thread.hoists.empty()) break;
                }
                next = code + instruction.a;
                continue;
            case Op::call: {
                const image::Function& callee = common.image.functions[instruction.a];
                const auto base = static_cast<std::uint32_t>(top - stack - callee.argument_slots);
                if (minds_calls || base + common.stack_needs[instruction.a] > thread.stack.room() ||
                    thread.frames.size() >= limit::frames || step.rounds + 1 >= LoopWatch::most_rounds(step))
                    break;
                ++step.rounds;
                frame->pc = static_cast<std::int32_t>(next - code);
                frame = &thread.frames.emplace_back();
                *frame = {static_cast<image::FunctionId>(instruction.a), 0, base, base};
                locals = stack + base;
                while (top < locals + callee.frame_slots) *top++ = {};
                next = code = callee.code.data();
                continue;
            }
            case Op::return_value: {
                if (minds_calls || frame->kind != Frame::Kind::call || thread.frames.size() == 1) break;
                const Frame& caller = frame[-1];
                const int count = common.function(frame->function).result_slots;
                if (frame->base + common.stack_needs[index_of(caller.function)] > thread.stack.room()) break;
                for (int slot = 0; slot < count; ++slot) locals[slot] = top[slot - count];
                top = locals + count;
                thread.frames.pop_back();
                --frame;
                locals = stack + frame->base;
                code = common.function(frame->function).code.data();
                next = code + frame->pc;
                continue;
            }
            default: break;
        }
        frame->pc = static_cast<std::int32_t>(next - code);
        thread.stack.top = static_cast<std::uint32_t>(top - stack);
        return instruction;
    }
}

}  // namespace interleave::runtime
