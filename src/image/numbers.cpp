// C#'s arithmetic, as .NET 10 does it.
#include "src/image/numbers.h"

#include <bit>
#include <cmath>

namespace interleave::image {
namespace {

constexpr Computed overflow{0, Fault::overflow};

bool is_real(Number number) {
    return number == Number::f32 || number == Number::f64;
}

bool is_signed(Number number) {
    return number == Number::i8 || number == Number::i16 || number == Number::i32 || number == Number::i64;
}

int width_of(Number number) {
    return 8 << (static_cast<int>(number) / 2);
}

std::uint64_t greatest_of(Number number) {
    return ~std::uint64_t{0} >> (64 - width_of(number) + (is_signed(number) ? 1 : 0));
}

std::int64_t least_of(Number number) {
    return is_signed(number) ? -static_cast<std::int64_t>(greatest_of(number)) - 1 : 0;
}

std::uint64_t wrapped(Number number, std::uint64_t bits) {
    const int spare = 64 - width_of(number);
    if (!is_signed(number)) return bits << spare >> spare;
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(bits << spare) >> spare);
}

// Every NaN gets the bits of double.NaN, so that states do not differ in a payload or by the host's processor.
Computed real_result(Number number, double value) {
    if (std::isnan(value)) return {0xFFF8'0000'0000'0000};
    return {std::bit_cast<std::uint64_t>(number == Number::f32 ? static_cast<float>(value) : value)};
}

Computed truth(bool value) {
    return {value ? 1U : 0U};
}

template <typename Value>
Computed compare(Operator op, Value left, Value right) {
    switch (op) {
        case Operator::equal: return truth(left == right);
        case Operator::not_equal: return truth(left != right);
        case Operator::less: return truth(left < right);
        case Operator::less_or_equal: return truth(left <= right);
        case Operator::greater: return truth(left > right);
        default: return truth(left >= right);
    }
}

// A double has over twice a float's digits, so rounding to one and then to the other is exact for these operators.
Computed compute_real(Operator op, Number number, double left, double right) {
    switch (op) {
        case Operator::add: return real_result(number, left + right);
        case Operator::subtract: return real_result(number, left - right);
        case Operator::multiply: return real_result(number, left * right);
        case Operator::divide: return real_result(number, left / right);
        case Operator::remainder: return real_result(number, std::fmod(left, right));
        case Operator::negate: return real_result(number, -left);
        default: return compare(op, left, right);
    }
}

template <typename Wide>
Computed sum_or_product(Operator op, Number number, bool is_checked, Wide left, Wide right) {
    Wide result = 0;
    const bool is_too_wide = op == Operator::add        ? __builtin_add_overflow(left, right, &result)
                             : op == Operator::subtract ? __builtin_sub_overflow(left, right, &result)
                                                        : __builtin_mul_overflow(left, right, &result);
    const auto bits = static_cast<std::uint64_t>(result);
    if (is_checked && (is_too_wide || wrapped(number, bits) != bits)) return overflow;
    return {wrapped(number, bits)};
}

template <typename Wide>
Computed compute_integer(Operator op, Number number, bool is_checked, Wide left, Wide right) {
    const auto bits = [](Wide value) { return static_cast<std::uint64_t>(value); };
    const int count = static_cast<int>(right & (width_of(number) == 64 ? 63 : 31));
    switch (op) {
        case Operator::add:
        case Operator::subtract:
        case Operator::multiply: return sum_or_product(op, number, is_checked, left, right);
        case Operator::divide:
        case Operator::remainder:
            if (right == 0) return {0, Fault::divide_by_zero};
            if (is_signed(number) && left == static_cast<Wide>(least_of(number)) && right == static_cast<Wide>(-1)) {
                return overflow;
            }
            return {bits(op == Operator::divide ? left / right : left % right)};
        case Operator::bit_and: return {bits(left & right)};
        case Operator::bit_or: return {bits(left | right)};
        case Operator::bit_xor: return {bits(left ^ right)};
        case Operator::shift_left: return {wrapped(number, bits(left) << count)};
        case Operator::shift_right: return {bits(left >> count)};
        case Operator::shift_right_unsigned:
            return {wrapped(number, (width_of(number) == 64 ? bits(left) : bits(left) & 0xFFFF'FFFFU) >> count)};
        case Operator::negate: return sum_or_product<Wide>(Operator::subtract, number, is_checked, 0, left);
        case Operator::complement: return {wrapped(number, ~bits(left))};
        case Operator::logical_not: return truth(left == 0);
        default: return compare(op, left, right);
    }
}

Computed real_to_integer(Number to, bool is_checked, double value) {
    // Unchecked, a small type saturates as an int does, and then wraps.
    const Number range = !is_checked && width_of(to) < 32 ? Number::i32 : to;
    const double whole = std::trunc(value);
    if (std::isnan(whole)) return is_checked ? overflow : Computed{};
    if (whole < static_cast<double>(least_of(range))) {
        return is_checked ? overflow : Computed{wrapped(to, static_cast<std::uint64_t>(least_of(range)))};
    }
    if (whole >= std::ldexp(1.0, width_of(range) - (is_signed(range) ? 1 : 0))) {
        return is_checked ? overflow : Computed{wrapped(to, greatest_of(range))};
    }
    if (whole < 0) return {wrapped(to, static_cast<std::uint64_t>(static_cast<std::int64_t>(whole)))};
    return {wrapped(to, static_cast<std::uint64_t>(whole))};
}

template <typename Wide>
Computed integer_to_real(Number to, Wide value) {
    return real_result(to, to == Number::f32 ? static_cast<float>(value) : static_cast<double>(value));
}

}  // namespace

Computed compute(Operator op, Number number, bool is_checked, std::uint64_t left, std::uint64_t right) {
    if (is_real(number)) return compute_real(op, number, std::bit_cast<double>(left), std::bit_cast<double>(right));
    if (!is_signed(number)) return compute_integer(op, number, is_checked, left, right);
    return compute_integer(op, number, is_checked, static_cast<std::int64_t>(left), static_cast<std::int64_t>(right));
}

Computed convert(Number from, Number to, bool is_checked, std::uint64_t bits) {
    if (is_real(from)) {
        const auto value = std::bit_cast<double>(bits);
        return is_real(to) ? real_result(to, value) : real_to_integer(to, is_checked, value);
    }
    const auto with_sign = static_cast<std::int64_t>(bits);
    if (is_real(to)) return is_signed(from) ? integer_to_real(to, with_sign) : integer_to_real(to, bits);
    const bool fits = is_signed(from) && with_sign < 0 ? with_sign >= least_of(to) : bits <= greatest_of(to);
    return is_checked && !fits ? overflow : Computed{wrapped(to, bits)};
}

}  // namespace interleave::image
