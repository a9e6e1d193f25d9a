// Compiles calls of built-ins and operations on shared objects.
#include "src/language/catalog.h"
#include "src/lower/compiler.h"

namespace interleave {
namespace {

bool takes_two_steps(Builtin builtin) {
    switch (builtin) {
        case Builtin::monitor_wait:
        case Builtin::monitor_wait_timed:
        case Builtin::enter_write_lock:
        case Builtin::barrier_signal_and_wait:
        case Builtin::collection_add:
        case Builtin::collection_take: return true;
        default: return false;
    }
}

bool ignores_its_argument(Builtin builtin) {
    return builtin == Builtin::monitor_try_enter || builtin == Builtin::monitor_wait_timed ||
           builtin == Builtin::semaphore_wait_timed;
}

}  // namespace

void Compiler::compile_builtin(const Expr& expr, bool discards) {
    const int outside = top_;
    if (expr.builtin == Builtin::concurrent_try_dequeue) {
        compile_try_dequeue(expr, discards);
    } else if (facts_of(expr.builtin).subject == Subject::object) {
        compile_object_operation(expr, discards);
    } else if (facts_of(expr.builtin).subject == Subject::variable) {
        compile_variable_operation(expr);
    } else {
        for (const Expr& operand : expr.operands) compile_value(operand);
        emit({.op = Op::builtin,
              .type = expr.type.kind(),
              .builtin = expr.builtin,
              .slot = height(outside),
              .count = code_.layout.slot_count(expr.type),
              .expr = &expr});
    }
    top_ = outside;
    push_temporary(expr);
}

void Compiler::compile_variable_operation(const Expr& expr) {
    const Place place = compile_place(expr.operands[0]);
    for (std::size_t i = 1; i < expr.operands.size(); ++i) compile_value(expr.operands[i]);
    emit({.op = Op::on_variable,
          .type = place.type.kind(),
          .builtin = expr.builtin,
          .is_shared = place.is_shared,
          .slot = place.address_slot,
          .count = code_.layout.slot_count(expr.type),
          .touches = place.touches,
          .expr = &expr});
}

// For the handle on top of the stack. `count` is the size of the result.
Instruction Compiler::object_instruction(Builtin builtin, const Expr& expr) const {
    return {.op = Op::on_object,
            .builtin = builtin,
            .slot = height() - 1,
            .count = expr.kind == ExprKind::builtin ? code_.layout.slot_count(expr.type) : 0,
            .touches = code_.frames[top_].objects,
            .expr = &expr};
}

// The first of two steps leaves the operands where they are.
void Compiler::compile_object_operation(const Expr& expr, bool discards) {
    compile_value(expr.operands[0]);
    const int handle = top_;
    Instruction instruction = object_instruction(expr.builtin, expr);
    instruction.discards = discards;
    for (std::size_t i = 1; i < expr.operands.size(); ++i) compile_value(expr.operands[i]);
    if (ignores_its_argument(expr.builtin)) shrink_to(handle);
    if (expr.builtin == Builtin::monitor_wait || expr.builtin == Builtin::monitor_wait_timed) {
        // Room for the depth of the lock, and for whether the wait timed out.
        emit({.op = Op::resize, .count = height() + 2});
        push_frame({.slots = 2});
    }
    emit(instruction);
    if (!takes_two_steps(expr.builtin)) return;
    instruction.is_second_step = true;
    emit(instruction);
}

// The operation leaves its result in place of the handle, and pushes the item.
void Compiler::compile_try_dequeue(const Expr& expr, bool discards) {
    const int outside = top_;
    compile_value(expr.operands[0]);
    Instruction instruction = object_instruction(expr.builtin, expr);
    instruction.discards = discards;
    const Place place = compile_place(expr.operands[1]);
    const Frame address = code_.frames[top_];
    emit(instruction);

    top_ = outside;
    push_temporary(expr);
    const int result = top_;
    push_frame(address);
    push_temporary(expr.operands[1]);
    emit_store(place, expr.operands[1], true);
    shrink_to(result);
}

}  // namespace interleave
