// C#'s operators and casts on scalars, shared by constant folding and the machine.
#include "src/language/arithmetic.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "src/language/integer_arithmetic.h"

namespace interleave {
namespace {

using OperatorSpelling = std::pair<Operator, std::string_view>;
constexpr auto operator_spellings = std::to_array<OperatorSpelling>({
    {Operator::add, "+"},
    {Operator::subtract, "-"},
    {Operator::multiply, "*"},
    {Operator::divide, "/"},
    {Operator::remainder, "%"},
    {Operator::bit_and, "&"},
    {Operator::bit_or, "|"},
    {Operator::bit_xor, "^"},
    {Operator::shift_left, "<<"},
    {Operator::shift_right, ">>"},
    {Operator::shift_right_unsigned, ">>>"},
    {Operator::equal, "=="},
    {Operator::not_equal, "!="},
    {Operator::less, "<"},
    {Operator::less_equal, "<="},
    {Operator::greater, ">"},
    {Operator::greater_equal, ">="},
});

// Processors differ in the NaN that they make, and states are compared by their bits.
Value from_double(double number) {
    return std::bit_cast<Value>(std::isnan(number) ? std::numeric_limits<double>::quiet_NaN() : number);
}

template <typename Integer>
Value saturated(double number) {
    using Range = std::numeric_limits<Integer>;
    if (std::isnan(number)) return 0;
    if (number <= static_cast<double>(Range::min())) return Range::min();
    if (number >= static_cast<double>(Range::max())) return Range::max();
    return static_cast<Integer>(number);
}

// As in .NET, a NaN wins, and -0 is less than +0.
double extreme_double(Operator op, double left, double right) {
    if (std::isnan(left) || std::isnan(right)) return left + right;
    const bool left_is_less = left < right || (left == right && std::signbit(left));
    return left_is_less == (op == Operator::minimum) ? left : right;
}

Value apply_to_doubles(Operator op, double left, double right) {
    switch (op) {
        case Operator::add: return from_double(left + right);
        case Operator::subtract: return from_double(left - right);
        case Operator::multiply: return from_double(left * right);
        case Operator::divide: return from_double(left / right);
        case Operator::remainder: return from_double(std::fmod(left, right));
        case Operator::minimum:
        case Operator::maximum: return from_double(extreme_double(op, left, right));
        default: return static_cast<Value>(compare_numbers(op, left, right));
    }
}

}  // namespace

std::string_view spelling_of(Operator op) {
    const auto found = std::ranges::find(operator_spellings, op, &OperatorSpelling::first);
    return found == operator_spellings.end() ? "" : found->second;
}

std::optional<Operator> binary_operator_spelt(std::string_view spelling) {
    const auto found = std::ranges::find(operator_spellings, spelling, &OperatorSpelling::second);
    return found == operator_spellings.end() ? std::nullopt : std::optional(found->first);
}

std::optional<Value> apply_binary(Operator op, TypeKind operands, Value left, Value right) {
    if (operands == TypeKind::float64) {
        return apply_to_doubles(op, std::bit_cast<double>(left), std::bit_cast<double>(right));
    }
    return apply_to_integers(op, operands, left, right);
}

Value apply_unary(Operator op, TypeKind operand, Value value) {
    if (operand == TypeKind::float64) {
        const auto number = std::bit_cast<double>(value);
        return from_double(op == Operator::absolute ? std::fabs(number) : -number);
    }
    const auto bits = static_cast<std::uint64_t>(value);
    if (op == Operator::logical_not) return static_cast<Value>(value == 0);
    if (op == Operator::complement) return wrapped_to(operand, ~bits);
    if (op == Operator::absolute && value >= 0) return value;
    return wrapped_to(operand, 0 - bits);
}

Value convert(TypeKind from, TypeKind to, Value value) {
    if (from == to) return value;
    if (to == TypeKind::float64) return from_double(static_cast<double>(value));
    if (from != TypeKind::float64) return wrapped_to(to, static_cast<std::uint64_t>(value));
    const auto number = std::bit_cast<double>(value);
    if (to == TypeKind::int64) return saturated<std::int64_t>(number);
    return wrapped_to(to, static_cast<std::uint64_t>(saturated<std::int32_t>(number)));
}

}  // namespace interleave
