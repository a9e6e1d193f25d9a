// C#'s arithmetic on the bits of a slot, for the machine and for constants alike.
#pragma once
#include <cstdint>

namespace interleave::image {

// An integer's bits are extended to 64 by its sign, if it has one. A float's are those of the equal double.
// A bool is a u8, and a char is a u16.
enum class Number : std::uint8_t { i8, u8, i16, u16, i32, u32, i64, u64, f32, f64 };

enum class Operator : std::uint8_t {
    add,
    subtract,
    multiply,
    divide,
    remainder,
    bit_and,
    bit_or,
    bit_xor,
    shift_left,  // the count is an int, and is masked
    shift_right,
    shift_right_unsigned,
    equal,
    not_equal,
    less,
    less_or_equal,
    greater,
    greater_or_equal,
    negate,  // these three ignore `right`
    complement,
    logical_not,
};

enum class Fault : std::uint8_t {
    none,
    null_reference,
    index_out_of_range,
    divide_by_zero,
    overflow,
    invalid_cast,
    array_type_mismatch,
};

struct Computed {
    std::uint64_t bits = 0;
    Fault fault = Fault::none;
};

[[nodiscard]] Computed compute(Operator op, Number number, bool is_checked, std::uint64_t left, std::uint64_t right);
[[nodiscard]] Computed convert(Number from, Number to, bool is_checked, std::uint64_t bits);

}  // namespace interleave::image
