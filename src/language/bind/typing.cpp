// C#'s rules for conversions and operators.
#include "src/language/bind/typing.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "src/language/value_text.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

// From the narrowest, each of which converts to those after it.
constexpr std::array number_kinds{TypeKind::byte, TypeKind::int32, TypeKind::int64, TypeKind::float64};

std::ptrdiff_t width_of(const Type& number) {
    return std::ranges::find(number_kinds, number.kind()) - number_kinds.begin();
}

bool is_whole_number(const Type& type) {
    return is_number(type) && type.kind() != TypeKind::float64;
}

bool is_literal(const Expr& expr) {
    return expr.kind == ExprKind::literal;
}

Type wider(const Type& a, const Type& b) {
    return width_of(b) > width_of(a) || (is_uint(a) && b == long_type) ? b : a;
}

bool converts_implicitly(const Expr& value, const Type& to) {
    if (value.type == to) return true;
    if (is_uint(to)) {
        if (value.type == int_type && is_literal(value)) return value.value >= 0;
        return value.type.is(TypeKind::byte);
    }
    if (is_number(value.type) && is_number(to) && wider(value.type, to) == to) return true;
    if (value.kind == ExprKind::conditional) {
        return converts_implicitly(value.operands[1], to) && converts_implicitly(value.operands[2], to);
    }
    if (!is_literal(value) || value.type != int_type) return false;
    if (to.is(TypeKind::byte)) return value.value == convert(TypeKind::int32, TypeKind::byte, value.value);
    return to.is(TypeKind::enumeration) && value.value == 0;
}

Type promoted(const Expr& a, const Expr& b) {
    return wider(int_type, common_number(a, b));
}

Expr converted(Expr value, const Type& to) {
    if (value.type == to) return value;
    const Span span = value.span;
    if (is_literal(value)) return literal_of(to, convert(value.type.kind(), to.kind(), value.value), span);
    return expr_of(ExprKind::convert, to, span, std::move(value));
}

Operator binary_operator(std::string_view spelling) {
    return binary_operator_spelt(spelling).value();
}

bool is_shift(Operator op) {
    return op == Operator::shift_left || op == Operator::shift_right || op == Operator::shift_right_unsigned;
}

bool is_bitwise(Operator op) {
    return op == Operator::bit_and || op == Operator::bit_or || op == Operator::bit_xor;
}

bool is_comparison(Operator op) {
    using enum Operator;
    return op == equal || op == not_equal || op == less || op == less_equal || op == greater || op == greater_equal;
}

// Of operands that have the types that the operator takes. It is folded unless it throws.
Expr operation(Operator op, const Type& result, Span span, Expr left, Expr right) {
    if (is_literal(left) && is_literal(right)) {
        if (const auto value = apply_binary(op, left.type.kind(), left.value, right.value))
            return literal_of(result, *value, span);
    }
    Expr computed = expr_of(ExprKind::binary, result, span, std::move(left), std::move(right));
    computed.op = op;
    return computed;
}

Expr masked(Expr value, Value mask) {
    const Type type = value.type;
    const Span span = value.span;
    return operation(Operator::bit_and, type, span, std::move(value), literal_of(type, mask, span));
}

// A `uint` is computed as a `long`, and then cut down to its 32 bits.
Expr within_its_type(Expr value) {
    if (!is_uint(value.type)) return value;
    return masked(std::move(value), std::numeric_limits<std::uint32_t>::max());
}

// What an operator converts its operands to, and what it gives.
struct Overload {
    Type left;
    Type right;
    Type result;
};

std::optional<Overload> enum_overload(Operator op, const Expr& left, const Expr& right) {
    const bool left_is_enum = left.type.is(TypeKind::enumeration);
    const Type& enumeration = left_is_enum ? left.type : right.type;
    const Expr& other = left_is_enum ? right : left;
    if (is_comparison(op) && converts_implicitly(other, enumeration)) return {{int_type, int_type, bool_type}};
    if (is_bitwise(op) && converts_implicitly(other, enumeration)) return {{int_type, int_type, enumeration}};
    if (op == Operator::subtract && left.type == right.type) return {{int_type, int_type, int_type}};
    const bool moves = op == Operator::add || (op == Operator::subtract && left_is_enum);
    if (moves && converts_implicitly(other, int_type)) return {{int_type, int_type, enumeration}};
    return std::nullopt;
}

std::optional<Overload> overload_of(Operator op, const Expr& left, const Expr& right) {
    if (left.type.is(TypeKind::enumeration) || right.type.is(TypeKind::enumeration)) {
        return enum_overload(op, left, right);
    }
    if (left.type == bool_type && right.type == bool_type) {
        if (!is_bitwise(op) && op != Operator::equal && op != Operator::not_equal) return std::nullopt;
        return {{bool_type, bool_type, bool_type}};
    }
    if (!is_number(left.type) || !is_number(right.type)) return std::nullopt;
    if (is_shift(op)) {
        if (!is_whole_number(left.type) || wider(int_type, right.type) != int_type) return std::nullopt;
        return {{promoted(left, left), int_type, promoted(left, left)}};
    }
    const Type common = promoted(left, right);
    if (is_bitwise(op) && !is_whole_number(common)) return std::nullopt;
    return {{common, common, is_comparison(op) ? bool_type : common}};
}

Overload required_overload(const Typing& typing, std::string_view spelling, const Expr& left, const Expr& right) {
    if (const auto overload = overload_of(binary_operator(spelling), left, right)) return *overload;
    std::string advice;
    if (left.type.is(TypeKind::structure)) advice = "; use it on the fields, one by one";
    if (left.type.is(TypeKind::object)) advice = "; an object is only locked or called";
    typing.refuse({left.span.begin, right.span.end}, in_ticks(spelling) + " can't be applied to " +
                                                         typing.describe(left.type) + " and " +
                                                         typing.describe(right.type) + advice);
}

Expr short_circuit(bool is_and, Expr left, Expr right, Span span) {
    if (is_literal(left) && is_literal(right)) {
        return literal_of(bool_type, is_and ? left.value & right.value : left.value | right.value, span);
    }
    return expr_of(is_and ? ExprKind::logical_and : ExprKind::logical_or, bool_type, span, std::move(left),
                   std::move(right));
}

bool is_castable(const Type& type) {
    return is_number(type) || type.is(TypeKind::enumeration);
}

}  // namespace

bool is_number(const Type& type) {
    return width_of(type) < std::ssize(number_kinds);
}

bool is_scalar(const Type& type) {
    return is_number(type) || type == bool_type || type.is(TypeKind::enumeration);
}

bool is_uint(const Type& type) {
    return type.is(TypeKind::int64) && type != long_type;
}

Type common_number(const Expr& a, const Expr& b) {
    const Type widest = wider(a.type, b.type);
    return converts_implicitly(a, widest) && converts_implicitly(b, widest) ? widest : long_type;
}

bool names_a_place(const Expr& expr) {
    const Expr* root = &expr;
    while (root->kind == ExprKind::element || root->kind == ExprKind::field) root = root->operands.data();
    return root->kind == ExprKind::global || root->kind == ExprKind::local;
}

Expr literal_of(const Type& type, Value value, Span span) {
    return {.kind = ExprKind::literal, .type = type, .span = span, .value = value};
}

Expr expr_of(ExprKind kind, const Type& type, Span span, Expr first) {
    Expr expr{.kind = kind, .type = type, .span = span};
    expr.operands.push_back(std::move(first));
    return expr;
}

Expr expr_of(ExprKind kind, const Type& type, Span span, Expr first, Expr second) {
    Expr expr{.kind = kind, .type = type, .span = span};
    expr.operands.reserve(2);
    expr.operands.push_back(std::move(first));
    expr.operands.push_back(std::move(second));
    return expr;
}

void Typing::refuse(Span span, const std::string& cause) const {
    throw InputError(program_.source, span, cause);
}

std::string Typing::describe(const Type& type) const {
    return in_ticks(is_uint(type) ? "uint" : type_text(program_, type));
}

std::string Typing::quote(Span span) const {
    return in_ticks(program_.source.slice(span));
}

Expr Typing::implicitly(Expr value, const Type& to) const {
    if (converts_implicitly(value, to)) return converted(std::move(value), to);
    std::string advice;
    if (is_castable(value.type) && is_castable(to)) {
        advice = "; convert it with a cast, " + in_ticks("(" + type_text(program_, to) + ")");
    } else if (to == bool_type && value.kind == ExprKind::assign) {
        advice = "; `=` assigns, and `==` compares";
    } else if (to == bool_type && is_number(value.type)) {
        advice = "; compare it, as in `x != 0`";
    } else if (to.is(TypeKind::object) && to.object() == ObjectKind::monitor) {
        advice = "; only an `object` has a lock, so declare `object mutex;` in `GLOBAL:`";
    }
    refuse(value.span, "expected " + describe(to) + ", but this is " + describe(value.type) + advice);
}

Expr Typing::cast(Expr value, const Type& to, Span span) const {
    if (value.type != to && !(is_castable(value.type) && is_castable(to))) {
        refuse(span, describe(value.type) + " can't be cast to " + describe(to) +
                         (value.type == bool_type ? "; write `b ? 1 : 0`" : ""));
    }
    Expr result = converted(std::move(value), to);
    result.span = span;
    return result;
}

Expr Typing::unary(std::string_view spelling, Expr operand, Span span) const {
    const Type given = operand.type;
    const bool is_enum = given.is(TypeKind::enumeration);
    bool fits = is_number(given);
    Operator op = Operator::negate;
    if (spelling == "!") {
        fits = given == bool_type;
        op = Operator::logical_not;
    } else if (spelling == "~") {
        fits = is_whole_number(given) || is_enum;
        op = Operator::complement;
    }
    if (!fits) refuse(span, in_ticks(spelling) + " can't be applied to " + describe(given));
    Type type = is_enum ? int_type : given;
    if (is_number(given)) type = promoted(operand, operand);
    if (is_uint(given) && spelling == "-") type = long_type;
    if (spelling == "+") return cast(std::move(operand), type, span);
    operand = converted(std::move(operand), type);
    Expr result = is_literal(operand) ? literal_of(type, apply_unary(op, type.kind(), operand.value), span)
                                      : expr_of(ExprKind::unary, type, span, std::move(operand));
    result.op = op;
    return converted(within_its_type(std::move(result)), is_enum ? given : type);
}

Expr Typing::binary(std::string_view spelling, Expr left, Expr right) const {
    const Span span{left.span.begin, right.span.end};
    if (spelling == "&&" || spelling == "||") {
        left = implicitly(std::move(left), bool_type);
        return short_circuit(spelling == "&&", std::move(left), implicitly(std::move(right), bool_type), span);
    }
    const Operator op = binary_operator(spelling);
    const Overload overload = required_overload(*this, spelling, left, right);
    left = converted(std::move(left), overload.left);
    right = converted(std::move(right), overload.right);
    constexpr Value greatest_shift_of_32_bits = 31;
    if (is_uint(overload.left) && is_shift(op)) right = masked(std::move(right), greatest_shift_of_32_bits);
    const Type computed = is_comparison(op) ? bool_type : overload.left;
    return converted(within_its_type(operation(op, computed, span, std::move(left), std::move(right))),
                     overload.result);
}

Expr Typing::conditional(Expr test, Expr first, Expr second, Span span) const {
    Type type = converts_implicitly(second, first.type) ? first.type : second.type;
    if (is_number(first.type) && is_number(second.type)) type = common_number(first, second);
    if (!converts_implicitly(first, type) || !converts_implicitly(second, type)) {
        refuse(span, "the two results of `?:` must have one type, but are " + describe(first.type) + " and " +
                         describe(second.type));
    }
    first = converted(std::move(first), type);
    second = converted(std::move(second), type);
    if (is_literal(test) && is_literal(first) && is_literal(second)) {
        return literal_of(type, test.value != 0 ? first.value : second.value, span);
    }
    Expr result = expr_of(ExprKind::conditional, type, span, std::move(test), std::move(first));
    result.operands.push_back(std::move(second));
    return result;
}

Expr Typing::modify(std::string_view spelling, Expr target, Expr value, Span span) const {
    const Operator op = binary_operator(spelling);
    const Type type = target.type;
    const Overload overload = required_overload(*this, spelling, target, value);
    if (overload.result != type && !is_shift(op)) value = implicitly(std::move(value), type);
    Expr result = expr_of(ExprKind::modify, type, span, std::move(target), converted(std::move(value), overload.right));
    result.op = op;
    result.computed_as = overload.left.kind();
    return result;
}

Expr Typing::increment(std::string_view spelling, Expr target, Span span) const {
    if (!is_castable(target.type)) refuse(span, in_ticks(spelling) + " can't be applied to " + describe(target.type));
    return modify(spelling.substr(0, 1), std::move(target), literal_of(int_type, 1, span), span);
}

}  // namespace interleave::language
