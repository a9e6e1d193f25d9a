#include "src/lower/expressions.h"

#include "src/lower/calls.h"
#include "src/lower/places.h"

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

void emit_convert(Emitter& out, TypeKind from, TypeKind to, const Expr& expr) {
    if (arithmetic_kind(from) == arithmetic_kind(to)) return;
    out.emit({.op = Op::convert, .type = arithmetic_kind(from), .to = arithmetic_kind(to), .expr = &expr});
}

// The left operand is on the stack.
void lower_binary(Lowering& lowering, const Expr& expr, TypeKind operands) {
    const Expr& right = expr.operands[1];
    const bool is_literal = right.kind == ExprKind::literal;
    if (!is_literal) lower_value(lowering, right);
    lowering.out.emit({.op = is_literal ? Op::binary_literal : Op::binary,
                       .operation = expr.op,
                       .type = arithmetic_kind(operands),
                       .value = right.value,
                       .expr = &expr});
}

void lower_branches(Lowering& lowering, const Expr& expr) {
    Emitter& out = lowering.out;
    const int outside = out.top().below;
    Label otherwise;
    out.emit_jump(expr.kind == ExprKind::logical_or ? Op::jump_if_true : Op::jump_if_false, otherwise);
    out.pop_to(outside);
    lower_value(lowering, expr.operands[1]);
    if (expr.kind != ExprKind::conditional) {
        out.bind(otherwise);  // the test that failed is still in the result's slot
        return;
    }
    Label done;
    out.emit_jump(Op::jump, done);
    out.pop_to(outside);
    out.bind(otherwise);
    lower_value(lowering, expr.operands[2]);
    out.bind(done);
}

// The first operand is on the stack.
void finish_operator(Lowering& lowering, const Expr& expr) {
    Emitter& out = lowering.out;
    const int outside = out.top().below;
    const TypeKind operand = expr.operands[0].type.kind();
    if (expr.kind == ExprKind::unary) {
        out.emit({.op = Op::unary, .operation = expr.op, .type = arithmetic_kind(operand), .expr = &expr});
    } else if (expr.kind == ExprKind::convert) {
        emit_convert(out, operand, expr.type.kind(), expr);
    } else if (expr.kind == ExprKind::binary) {
        lower_binary(lowering, expr, operand);
    } else {
        lower_branches(lowering, expr);
    }
    out.pop_to(outside);
    out.push_value(expr);
}

void lower_modification(Lowering& lowering, const Expr& expr, bool discards) {
    Emitter& out = lowering.out;
    const Expr& target = expr.operands[0];
    const Place place = lower_place(lowering, target);
    emit_load(lowering, place, target);
    const bool keeps_old = expr.yields_old_value && !discards;
    if (keeps_old) {
        out.emit({.op = Op::copy, .slot = out.top().first_slot, .count = 1});
        out.push_value(target);
    }
    const int below_operands = out.top().below;
    emit_convert(out, place.type.kind(), expr.computed_as, target);
    out.top().type = Type::of(expr.computed_as);
    lower_binary(lowering, expr, expr.computed_as);
    out.pop_to(below_operands);
    out.push_value(expr);
    emit_convert(out, expr.computed_as, place.type.kind(), expr);
    emit_store(lowering, place, target, discards || keeps_old);
    if (keeps_old) out.pop_to(below_operands);
}

void lower_construction(Lowering& lowering, const Expr& expr) {
    Emitter& out = lowering.out;
    const Layout& layout = lowering.code.layout;
    const Slot first = out.height();
    out.emit({.op = Op::clear, .count = layout.slot_count(expr.type), .expr = &expr});
    out.push_value(expr);
    const int whole = out.shape();
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        lower_value(lowering, expr.operands[i]);
        const int slots = out.top().slots;
        const int offset =
            expr.type.is_array() ? expr.slots[i] * slots : layout.field_offset(expr.type, expr.slots[i], false);
        out.emit({.op = Op::move_down, .slot = Slot{first + offset}, .count = slots});
        out.pop_to(whole);
    }
}

void lower_field_of_value(Lowering& lowering, const Expr& expr) {
    const Layout& layout = lowering.code.layout;
    const Slot field{lowering.out.height() + layout.field_offset(expr.operands[0].type, expr.index, false)};
    lower_value(lowering, expr.operands[0]);
    lowering.out.emit({.op = Op::copy, .slot = field, .count = layout.slot_count(expr.type), .expr = &expr});
    lowering.out.push_value(expr);
}

void push_literal(Emitter& out, const Expr& expr, Value value) {
    out.emit({.op = Op::push, .value = value, .expr = &expr});
    out.push_value(expr);
}

void lower_primary(Lowering& lowering, const Expr& expr, bool discards) {
    Emitter& out = lowering.out;
    const int outside = out.shape();
    switch (expr.kind) {
        case ExprKind::literal: push_literal(out, expr, expr.value); return;
        case ExprKind::length: {
            const Place array = lower_place(lowering, expr.operands[0]);
            out.pop_to(outside);
            push_literal(out, expr, array.type.length());
            return;
        }
        case ExprKind::text: out.push({}); return;
        case ExprKind::construct: lower_construction(lowering, expr); return;
        case ExprKind::call: lower_call(lowering, expr); return;
        case ExprKind::builtin: lower_builtin(lowering, expr, discards); return;
        case ExprKind::assign: lower_assignment(lowering, expr.operands[0], expr.operands[1], discards); break;
        case ExprKind::modify: lower_modification(lowering, expr, discards); break;
        default:
            if (is_place(expr)) {
                const Place place = lower_place(lowering, expr);
                emit_load(lowering, place, expr);
                out.keep_value(expr, outside);
                if (place.is_shared && place.type.element().is(TypeKind::object)) out.top().objects = place.touches;
                return;
            }
            lower_field_of_value(lowering, expr);
    }
    if (!discards) out.keep_value(expr, outside);
}

}  // namespace

// A chain such as a + b + c is a loop here, however long it is.
void lower_value(Lowering& lowering, const Expr& expr) {
    std::vector<const Expr*> chain;
    const Expr* first = &expr;
    for (; starts_with_first_operand(*first); first = first->operands.data()) chain.push_back(first);
    lower_primary(lowering, *first, false);
    for (; !chain.empty(); chain.pop_back()) finish_operator(lowering, *chain.back());
}

void lower_effect(Lowering& lowering, const Expr& expr) {
    const int outside = lowering.out.shape();
    if (starts_with_first_operand(expr)) {
        lower_value(lowering, expr);
    } else {
        lower_primary(lowering, expr, true);
    }
    lowering.out.pop_to(outside);
}

}  // namespace interleave
