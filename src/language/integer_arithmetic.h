// The part of apply_binary() that hot loops inline.
#pragma once
#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>

#include "src/language/arithmetic.h"

namespace interleave {

[[nodiscard]] constexpr Value wrapped_to(TypeKind kind, std::uint64_t bits) {
    if (kind == TypeKind::int64) return static_cast<Value>(bits);
    if (kind == TypeKind::byte) return static_cast<std::uint8_t>(bits);
    return static_cast<std::int32_t>(bits);
}

template <typename Number>
[[nodiscard]] constexpr bool compare_numbers(Operator op, Number left, Number right) {
    switch (op) {
        case Operator::equal: return left == right;
        case Operator::not_equal: return left != right;
        case Operator::less: return left < right;
        case Operator::less_equal: return left <= right;
        case Operator::greater: return left > right;
        default: return left >= right;
    }
}

// apply_binary(), for any `operands` but `double`.
[[nodiscard, gnu::always_inline]] constexpr std::optional<Value> apply_to_integers(Operator op, TypeKind operands,
                                                                                   Value left, Value right) {
    const auto a = static_cast<std::uint64_t>(left);
    const auto b = static_cast<std::uint64_t>(right);
    const bool is_long = operands == TypeKind::int64;
    if (op == Operator::divide || op == Operator::remainder) {
        const Value least =
            is_long ? std::numeric_limits<std::int64_t>::min() : std::numeric_limits<std::int32_t>::min();
        if (right == 0 || (right == -1 && left == least)) return std::nullopt;
    }
    const std::uint64_t shift = b & (is_long ? 63U : 31U);
    switch (op) {
        case Operator::add: return wrapped_to(operands, a + b);
        case Operator::subtract: return wrapped_to(operands, a - b);
        case Operator::multiply: return wrapped_to(operands, a * b);
        case Operator::divide: return left / right;
        case Operator::remainder: return left % right;
        case Operator::bit_and: return left & right;
        case Operator::bit_or: return left | right;
        case Operator::bit_xor: return left ^ right;
        case Operator::shift_left: return wrapped_to(operands, a << shift);
        case Operator::shift_right: return left >> shift;
        case Operator::shift_right_unsigned:
            return wrapped_to(operands, (is_long ? a : static_cast<std::uint32_t>(a)) >> shift);
        case Operator::minimum: return std::min(left, right);
        case Operator::maximum: return std::max(left, right);
        default: return static_cast<Value>(compare_numbers(op, left, right));
    }
}

}  // namespace interleave
