// The edges of C#'s arithmetic. The expected values are .NET 10's.
#include "src/image/numbers.h"

#include <gtest/gtest.h>

#include <bit>
#include <limits>

namespace interleave::image {
namespace {

constexpr std::int64_t int_min = std::numeric_limits<std::int32_t>::min();
constexpr std::int64_t int_max = std::numeric_limits<std::int32_t>::max();
constexpr std::int64_t long_min = std::numeric_limits<std::int64_t>::min();

Computed on_integers(Operator op, Number number, std::int64_t left, std::int64_t right, bool is_checked = false) {
    return compute(op, number, is_checked, static_cast<std::uint64_t>(left), static_cast<std::uint64_t>(right));
}

Computed from_real(double value, Number to, bool is_checked = false) {
    return convert(Number::f64, to, is_checked, std::bit_cast<std::uint64_t>(value));
}

std::int64_t signed_value(Computed computed) {
    EXPECT_EQ(computed.fault, Fault::none);
    return static_cast<std::int64_t>(computed.bits);
}

TEST(Numbers, WrapUnlessChecked) {
    EXPECT_EQ(signed_value(on_integers(Operator::add, Number::i32, int_max, 1)), int_min);
    EXPECT_EQ(signed_value(on_integers(Operator::subtract, Number::u32, 0, 1)), 0xFFFF'FFFF);
    EXPECT_EQ(signed_value(on_integers(Operator::negate, Number::i64, long_min, 0)), long_min);
    EXPECT_EQ(on_integers(Operator::add, Number::i32, int_max, 1, true).fault, Fault::overflow);
    EXPECT_EQ(on_integers(Operator::subtract, Number::u64, 0, 1, true).fault, Fault::overflow);
    EXPECT_EQ(on_integers(Operator::multiply, Number::i64, long_min, -1, true).fault, Fault::overflow);
}

TEST(Numbers, DivisionFaultsEvenUnchecked) {
    for (const Operator op : {Operator::divide, Operator::remainder}) {
        EXPECT_EQ(on_integers(op, Number::u32, 1, 0).fault, Fault::divide_by_zero);
        EXPECT_EQ(on_integers(op, Number::i32, int_min, -1).fault, Fault::overflow);
        EXPECT_EQ(on_integers(op, Number::i64, long_min, -1).fault, Fault::overflow);
    }
    EXPECT_EQ(signed_value(on_integers(Operator::divide, Number::i64, int_min, -1)), -int_min);
}

TEST(Numbers, ShiftCountsAreMasked) {
    EXPECT_EQ(signed_value(on_integers(Operator::shift_left, Number::i32, 1, -1)), int_min);
    EXPECT_EQ(signed_value(on_integers(Operator::shift_left, Number::i64, 1, 65)), 2);
    EXPECT_EQ(signed_value(on_integers(Operator::shift_right, Number::i32, -8, 33)), -4);
    EXPECT_EQ(signed_value(on_integers(Operator::shift_right_unsigned, Number::i32, -1, 1)), int_max);
    EXPECT_EQ(signed_value(on_integers(Operator::shift_right_unsigned, Number::i32, -1, 32)), -1);
}

TEST(Numbers, RealsSaturate) {
    EXPECT_EQ(signed_value(from_real(1e30, Number::i32)), int_max);
    EXPECT_EQ(signed_value(from_real(-1e30, Number::i64)), long_min);
    EXPECT_EQ(signed_value(from_real(-5, Number::u32)), 0);
    EXPECT_EQ(signed_value(from_real(std::numeric_limits<double>::quiet_NaN(), Number::i32)), 0);
    EXPECT_EQ(signed_value(from_real(300, Number::u8)), 44);
    EXPECT_EQ(signed_value(from_real(1e30, Number::i16)), -1);
    EXPECT_EQ(signed_value(from_real(-0.9, Number::u8, true)), 0);
    EXPECT_EQ(from_real(256, Number::u8, true).fault, Fault::overflow);
    EXPECT_EQ(from_real(0x1p63, Number::i64, true).fault, Fault::overflow);
}

TEST(Numbers, EveryNanHasTheSameBits) {
    const auto infinity = std::bit_cast<std::uint64_t>(std::numeric_limits<double>::infinity());
    const std::uint64_t nan = compute(Operator::divide, Number::f64, false, 0, 0).bits;
    EXPECT_EQ(compute(Operator::subtract, Number::f32, false, infinity, infinity).bits, nan);
    EXPECT_EQ(compute(Operator::negate, Number::f64, false, nan, 0).bits, nan);
    EXPECT_EQ(compute(Operator::equal, Number::f64, false, nan, nan).bits, 0U);
}

}  // namespace
}  // namespace interleave::image
