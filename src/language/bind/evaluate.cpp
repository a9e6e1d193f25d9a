// Works out values that must be known before any thread runs.
#include "src/language/bind/evaluate.h"

#include <algorithm>
#include <span>

#include "src/language/value_text.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

class EarlyEvaluator {
public:
    EarlyEvaluator(const Program& program, std::string_view role, std::optional<std::uint32_t> globals_before)
        : program_(program), role_(role), globals_before_(globals_before) {}

    [[nodiscard]] Value scalar(const Expr& expr) const {
        const std::vector<Expr>& operands = expr.operands;
        switch (expr.kind) {
            case ExprKind::literal: return expr.value;
            case ExprKind::unary: return apply_unary(expr.op, expr.type.kind(), scalar(operands[0]));
            case ExprKind::binary: return binary(expr, expr.op);
            case ExprKind::logical_and: return scalar(operands[0]) != 0 ? scalar(operands[1]) : 0;
            case ExprKind::logical_or: return scalar(operands[0]) != 0 ? 1 : scalar(operands[1]);
            case ExprKind::conditional: return scalar(operands[scalar(operands[0]) != 0 ? 1 : 2]);
            case ExprKind::convert: return convert(operands[0].type.kind(), expr.type.kind(), scalar(operands[0]));
            case ExprKind::builtin: return math(expr);
            case ExprKind::global:
            case ExprKind::element:
            case ExprKind::field: return stored(expr).front();
            default: refuse_as_not_constant(expr);
        }
    }

    [[nodiscard]] std::vector<Value> scalars(const Expr& expr) const {
        if (!expr.type.is_array() && expr.type.kind() != TypeKind::structure) return {scalar(expr)};
        if (expr.kind == ExprKind::conditional) return scalars(expr.operands[scalar(expr.operands[0]) != 0 ? 1 : 2]);
        if (expr.kind != ExprKind::construct) return stored(expr);
        std::vector<Value> whole(scalar_count(program_, expr.type));
        for (std::size_t i = 0; i < expr.operands.size(); ++i) {
            const std::vector<Value> part = scalars(expr.operands[i]);
            std::copy(part.begin(), part.end(), whole.begin() + offset_in(expr.type, expr.slots[i]));
        }
        return whole;
    }

private:
    [[nodiscard]] Value binary(const Expr& expr, Operator op) const {
        const Value left = scalar(expr.operands[0]);
        const Value right = scalar(expr.operands[1]);
        const std::optional<Value> result = apply_binary(op, expr.operands[0].type.kind(), left, right);
        if (!result) refuse(expr, right == 0 ? " divides by zero" : " overflows, which a division may not");
        return *result;
    }

    [[nodiscard]] Value math(const Expr& expr) const {
        if (expr.builtin == Builtin::math_min) return binary(expr, Operator::minimum);
        if (expr.builtin == Builtin::math_max) return binary(expr, Operator::maximum);
        if (expr.builtin != Builtin::math_abs) refuse_as_not_constant(expr);
        return apply_unary(Operator::absolute, expr.type.kind(), scalar(expr.operands[0]));
    }

    [[nodiscard]] std::vector<Value> stored(const Expr& expr) const {
        if (expr.kind == ExprKind::global) return initial(expr);
        if (expr.kind == ExprKind::field) return part_of(scalars(expr.operands[0]), expr, expr.index);
        if (expr.kind != ExprKind::element) refuse_as_not_constant(expr);
        const std::vector<Value>& array = initial(expr.operands[0]);
        const Value index = scalar(expr.operands[1]);
        if (index < 0 || index >= expr.operands[0].type.length()) refuse(expr, " is out of range");
        return part_of(array, expr, static_cast<int>(index));
    }

    [[nodiscard]] const std::vector<Value>& initial(const Expr& expr) const {
        if (expr.kind != ExprKind::global || !globals_before_) refuse_as_not_constant(expr);
        const Global& global = program_.globals[expr.index];
        if (global.span.begin >= *globals_before_) refuse(expr, " has no value yet; declare it further up");
        return global.initial;
    }

    [[nodiscard]] std::vector<Value> part_of(std::span<const Value> whole, const Expr& part, int slot) const {
        const auto found = whole.subspan(offset_in(part.operands[0].type, slot), scalar_count(program_, part.type));
        return {found.begin(), found.end()};
    }

    [[nodiscard]] int offset_in(const Type& whole, int slot) const {
        if (whole.is_array()) return slot * scalar_count(program_, whole.element());
        int offset = 0;
        for (int i = 0; i < slot; ++i) offset += scalar_count(program_, program_.structs[whole.index()].fields[i].type);
        return offset;
    }

    [[noreturn]] void refuse_as_not_constant(const Expr& expr) const {
        refuse(expr, globals_before_ ? " can't be worked out before the threads start; a first value uses only "
                                       "constants, `Math` and variables declared above it"
                                     : " is no constant, and " + std::string(role_) + " must be one");
    }

    [[noreturn]] void refuse(const Expr& expr, const std::string& cause) const {
        throw InputError(program_.source, expr.span, in_ticks(program_.source.slice(expr.span)) + cause);
    }

    const Program& program_;
    std::string_view role_;
    std::optional<std::uint32_t> globals_before_;
};

}  // namespace

Value constant_value(const Program& program, const Expr& expr, std::string_view role) {
    return EarlyEvaluator(program, role, std::nullopt).scalar(expr);
}

std::vector<Value> first_value(const Program& program, const Expr& expr, std::uint32_t position) {
    return EarlyEvaluator(program, "", position).scalars(expr);
}

}  // namespace interleave::language
