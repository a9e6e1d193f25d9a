// Compiles expressions. Each leaves its value on the stack as one frame.
#include "src/lower/compiler.h"

namespace interleave {
namespace {

bool starts_with_first_operand(const Expr& expr) {
    switch (expr.kind) {
        case ExprKind::unary:
        case ExprKind::binary:
        case ExprKind::convert:
        case ExprKind::logical_and:
        case ExprKind::logical_or:
        case ExprKind::conditional: return true;
        default: return false;
    }
}

TypeKind arithmetic_kind(TypeKind kind) {
    return kind == TypeKind::enumeration ? TypeKind::int32 : kind;
}

}  // namespace

// A chain such as a + b + c is a loop here, however long it is.
void Compiler::compile_value(const Expr& expr) {
    const Descent descent(*this, expr.span);
    std::vector<const Expr*> chain;
    const Expr* first = &expr;
    for (; starts_with_first_operand(*first); first = first->operands.data()) chain.push_back(first);
    compile_primary(*first, false);
    for (; !chain.empty(); chain.pop_back()) finish_operator(*chain.back());
}

void Compiler::compile_effect(const Expr& expr) {
    const int outside = top_;
    if (starts_with_first_operand(expr)) {
        compile_value(expr);
    } else {
        compile_primary(expr, true);
    }
    shrink_to(outside);
}

void Compiler::compile_primary(const Expr& expr, bool discards) {
    const int outside = top_;
    switch (expr.kind) {
        case ExprKind::literal:
            emit({.op = Op::push, .value = expr.value, .expr = &expr});
            push_temporary(expr);
            return;
        case ExprKind::length: {
            const Place place = compile_place(expr.operands[0]);
            shrink_to(outside);
            emit({.op = Op::push, .value = place.type.length(), .expr = &expr});
            push_temporary(expr);
            return;
        }
        case ExprKind::text: push_frame({}); return;
        case ExprKind::assign: compile_assign(expr, discards); return;
        case ExprKind::modify: compile_modify(expr, discards); return;
        case ExprKind::construct: compile_construct(expr); return;
        case ExprKind::call: compile_call(expr); return;
        case ExprKind::builtin: compile_builtin(expr, discards); return;
        default: break;
    }
    if (!is_place(expr)) {
        compile_field_of_value(expr);
        return;
    }
    const Place place = compile_place(expr);
    emit_load(place, expr);
    keep_result(expr, outside);
    if (place.is_shared && place.type.element().kind() == TypeKind::object) code_.frames[top_].objects = place.touches;
}

// The first operand is on the stack.
void Compiler::finish_operator(const Expr& expr) {
    const int outside = code_.frames[top_].below;
    const TypeKind operand = arithmetic_kind(expr.operands[0].type.kind());
    if (expr.kind == ExprKind::unary) {
        emit({.op = Op::unary, .operation = expr.op, .type = operand, .expr = &expr});
    } else if (expr.kind == ExprKind::convert) {
        emit_convert(operand, expr.type.kind(), expr);
    } else if (expr.kind == ExprKind::binary) {
        compile_value(expr.operands[1]);
        emit({.op = Op::binary, .operation = expr.op, .type = operand, .expr = &expr});
    } else {
        finish_branches(expr);
    }
    top_ = outside;
    push_temporary(expr);
}

void Compiler::finish_branches(const Expr& expr) {
    const int outside = code_.frames[top_].below;
    const bool is_or = expr.kind == ExprKind::logical_or;
    Label otherwise;
    Label done;
    emit_jump(is_or ? Op::jump_if_true : Op::jump_if_false, otherwise);
    top_ = outside;
    compile_value(expr.operands[1]);
    emit_jump(Op::jump, done);
    top_ = outside;
    bind(otherwise);
    if (expr.kind == ExprKind::conditional) {
        compile_value(expr.operands[2]);
    } else {
        emit({.op = Op::push, .value = is_or ? 1 : 0});
    }
    bind(done);
}

void Compiler::emit_convert(TypeKind from, TypeKind to, const Expr& expr) {
    if (arithmetic_kind(from) == arithmetic_kind(to)) return;
    emit({.op = Op::convert, .type = arithmetic_kind(from), .to = arithmetic_kind(to), .expr = &expr});
}

void Compiler::compile_assign(const Expr& expr, bool discards) {
    const int outside = top_;
    const Place place = compile_place(expr.operands[0]);
    compile_value(expr.operands[1]);
    emit_store(place, expr.operands[0], discards);
    if (!discards) keep_result(expr, outside);
}

void Compiler::compile_modify(const Expr& expr, bool discards) {
    const int outside = top_;
    const Expr& target = expr.operands[0];
    const Place place = compile_place(target);
    emit_load(place, target);
    const bool keeps_old = expr.yields_old_value && !discards;
    if (keeps_old) {
        emit({.op = Op::copy, .slot = height() - 1, .count = 1});
        push_temporary(target);
    }
    const int below_operands = code_.frames[top_].below;
    emit_convert(place.type.kind(), expr.computed_as, target);
    code_.frames[top_].type = Type::of(expr.computed_as);
    compile_value(expr.operands[1]);
    emit({.op = Op::binary, .operation = expr.op, .type = arithmetic_kind(expr.computed_as), .expr = &expr});
    top_ = below_operands;
    push_temporary(expr);
    emit_convert(expr.computed_as, place.type.kind(), expr);
    emit_store(place, target, discards || keeps_old);
    if (keeps_old) shrink_to(below_operands);
    if (!discards) keep_result(expr, outside);
}

void Compiler::compile_construct(const Expr& expr) {
    const int first_slot = height();
    emit({.op = Op::resize, .count = first_slot + code_.layout.slot_count(expr.type), .expr = &expr});
    push_temporary(expr);
    const int whole = top_;
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        compile_value(expr.operands[i]);
        const int slots = code_.frames[top_].slots;
        const int offset =
            expr.type.is_array() ? expr.slots[i] * slots : code_.layout.field_offset(expr.type, expr.slots[i], false);
        emit({.op = Op::move_down, .slot = first_slot + offset, .count = slots});
        top_ = whole;
    }
}

void Compiler::compile_field_of_value(const Expr& expr) {
    const int outside = top_;
    const int field_slot = height() + code_.layout.field_offset(expr.operands[0].type, expr.index, false);
    compile_value(expr.operands[0]);
    emit({.op = Op::copy, .slot = field_slot, .count = code_.layout.slot_count(expr.type), .expr = &expr});
    push_temporary(expr);
    keep_result(expr, outside);
}

void Compiler::compile_call(const Expr& expr) {
    const Method& method = program_.methods[expr.index];
    const int outside = top_;
    Activation activation{.caller = statement_, .result_slot = height()};
    const int result_slots = code_.layout.slot_count(expr.type);
    if (result_slots > 0) emit({.op = Op::resize, .count = height() + result_slots});
    push_frame({.slots = result_slots});
    const int result = top_;

    for (int i = 0; i < method.parameter_count; ++i) {
        const Local& parameter = method.body.locals[i];
        Place place{.type = parameter.type, .variable = static_cast<int>(code_.variable_names.size())};
        if (parameter.is_reference) {
            place = compile_place(expr.operands[i]);
        } else {
            code_.variable_names.push_back(&parameter.name);
            place.touches = {height(), code_.layout.slot_count(parameter.type)};
            compile_value(expr.operands[i]);
        }
        Frame& frame = code_.frames[top_];
        frame.role = Frame::Role::local;
        frame.local = &parameter;
        frame.declared_by = activation.caller;
        activation.locals.push_back({place, top_});
    }

    const int caller = statement_;
    compile_body(method.body, std::move(activation));
    statement_ = caller;
    shrink_to(result);
    top_ = outside;
    push_temporary(expr);
    emit({.op = Op::returned, .expr = &expr});
}

}  // namespace interleave
