#include "src/lower/calls.h"

#include <algorithm>

#include "src/language/catalog.h"
#include "src/lower/expressions.h"
#include "src/lower/places.h"

namespace interleave {
namespace {

Range hull(Range a, Range b) {
    if (a.count == 0 || b.count == 0) return a.count == 0 ? b : a;
    const int first = std::min(a.first, b.first);
    return {first, std::max(a.end(), b.end()) - first};
}

// An access through `ref` or `out` is plain. An array is no such parameter, and its elements stay volatile.
Referent referent_of(const Lowering& lowering, const Place& place) {
    return {.is_shared = place.is_shared,
            .is_volatile = place.is_volatile && place.type.is_array(),
            .is_exact = place.is_shared && place.is_exact,
            .length = place.type.length(),
            .variable = lowering.program.headers.rules.allow_reorder ? place.variable : 0,
            .touches = place.is_shared ? place.touches : Range{},
            .type = place.type};
}

void lower_operands(Lowering& lowering, const Expr& call, std::size_t first) {
    for (std::size_t i = first; i < call.operands.size(); ++i) lower_value(lowering, call.operands[i]);
    if (!facts_of(call.builtin).timeout) return;
    if (call.operands.size() > first) {
        lowering.out.emit({.op = Op::timeout});
        lowering.out.top().role = StackEntry::Role::hidden;
    } else {
        lowering.out.emit({.op = Op::push, .value = static_cast<Value>(Timeout::finite)});
        lowering.out.push({.slots = 1});
    }
}

void lower_private_builtin(Lowering& lowering, const Expr& call) {
    const Slot first = lowering.out.height();
    lower_operands(lowering, call, 0);
    lowering.out.emit({.op = Op::builtin,
                       .type = call.type.kind(),
                       .builtin = call.builtin,
                       .slot = first,
                       .count = lowering.code.layout.slot_count(call.type),
                       .expr = &call});
}

void lower_variable_operation(Lowering& lowering, const Expr& call) {
    const Place place = lower_address(lowering, call.operands[0]);
    lower_operands(lowering, call, 1);
    lowering.out.emit({.op = Op::on_variable,
                       .type = place.type.kind(),
                       .builtin = call.builtin,
                       .is_shared = place.is_shared,
                       .slot = place.address_slot,
                       .count = lowering.code.layout.slot_count(call.type),
                       .touches = place.touches,
                       .expr = &call});
}

void make_room_to_wait(Emitter& out, const Expr& wait) {
    if (wait.builtin == Builtin::monitor_wait) {
        out.emit({.op = Op::push, .value = static_cast<Value>(Timeout::infinite)});
        out.push({.slots = 1});
    }
    constexpr int slots = WaitSlots::timed_out - WaitSlots::timeout;
    out.emit({.op = Op::clear, .count = slots});
    out.push({.slots = slots});
}

// The first of two steps leaves the operands where they are.
void lower_object_operation(Lowering& lowering, const Expr& call, bool discards) {
    lower_value(lowering, call.operands[0]);
    Instruction instruction = object_instruction(lowering, call.builtin, call);
    instruction.discards = discards;
    lower_operands(lowering, call, 1);
    if (instruction.is_monitor_wait()) make_room_to_wait(lowering.out, call);
    lowering.out.emit(instruction);
    if (!facts_of(call.builtin).takes_two_steps) return;
    instruction.is_second_step = true;
    lowering.out.emit(instruction);
}

// The operation leaves its result in place of the handle, and pushes the item.
void lower_try_dequeue(Lowering& lowering, const Expr& call, bool discards) {
    Emitter& out = lowering.out;
    const int outside = out.shape();
    lower_value(lowering, call.operands[0]);
    Instruction instruction = object_instruction(lowering, call.builtin, call);
    instruction.discards = discards;
    Place place = lower_place(lowering, call.operands[1]);
    place.is_volatile = false;  // it is written through `out`
    const StackEntry address = out.top();
    out.emit(instruction);

    out.pop_to(outside);
    out.push_value(call);
    if (!place.is_exact) out.push(address);
    out.push_value(call.operands[1]);
    emit_store(lowering, place, call.operands[1], true);
}

}  // namespace

void lower_call(Lowering& lowering, const Expr& call) {
    Emitter& out = lowering.out;
    const Method& method = lowering.program.methods[call.index];
    const int outside = out.shape();
    const int result_slots = lowering.code.layout.slot_count(call.type);
    if (result_slots > 0) out.emit({.op = Op::clear, .count = result_slots});
    out.push({.slots = result_slots});

    CallContext context{.method = call.index, .surroundings = out.surroundings()};
    Range lent;
    for (int i = 0; i < method.parameter_count; ++i) {
        if (!method.body.locals[i].is_reference) {
            lower_value(lowering, call.operands[i]);
            continue;
        }
        const Place place = lower_address(lowering, call.operands[i]);
        context.referents.push_back(referent_of(lowering, place));
        if (!place.is_shared) lent = hull(lent, place.touches);
    }
    out.emit({.op = Op::call,
              .slot = out.height(outside),
              .count = lowering.functions.function_for(std::move(context)),
              .touches = lent,
              .expr = &call});
    out.pop_to(outside);
    out.push_value(call);
}

void lower_builtin(Lowering& lowering, const Expr& call, bool discards) {
    const int outside = lowering.out.shape();
    switch (facts_of(call.builtin).subject) {
        case Subject::none: lower_private_builtin(lowering, call); break;
        case Subject::variable: lower_variable_operation(lowering, call); break;
        case Subject::object:
            if (call.builtin == Builtin::concurrent_try_dequeue) {
                lower_try_dequeue(lowering, call, discards);
            } else {
                lower_object_operation(lowering, call, discards);
            }
    }
    lowering.out.pop_to(outside);
    lowering.out.push_value(call);
}

// `count` is the size of the result.
Instruction object_instruction(Lowering& lowering, Builtin builtin, const Expr& expr) {
    const StackEntry& handle = lowering.out.top();
    return {.op = Op::on_object,
            .builtin = builtin,
            .slot = handle.first_slot,
            .count = expr.kind == ExprKind::builtin ? lowering.code.layout.slot_count(expr.type) : 0,
            .touches = handle.objects,
            .expr = &expr};
}

}  // namespace interleave
