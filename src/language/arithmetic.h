// C#'s operators and casts on scalars, shared by constant folding and the machine.
#pragma once
#include <cstdint>
#include <optional>
#include <string_view>

#include "src/language/types.h"

namespace interleave {

enum class Operator : std::uint8_t {
    add,
    subtract,
    multiply,
    divide,
    remainder,
    bit_and,  // these three also take bools
    bit_or,
    bit_xor,
    shift_left,  // the right operand of a shift is always an int
    shift_right,
    shift_right_unsigned,
    equal,
    not_equal,
    less,
    less_equal,
    greater,
    greater_equal,
    minimum,
    maximum,
    negate,  // from here on, unary
    logical_not,
    complement,
    absolute,
};

// Of a binary operator but `minimum` and `maximum`, as C# writes it.
[[nodiscard]] std::string_view spelling_of(Operator op);
[[nodiscard]] std::optional<Operator> binary_operator_spelt(std::string_view spelling);

// `operands` is the type that both were converted to. Empty where C# throws: on an integer division by zero, or of
// the least `int` or `long` by -1.
[[nodiscard]] std::optional<Value> apply_binary(Operator op, TypeKind operands, Value left, Value right);
[[nodiscard]] Value apply_unary(Operator op, TypeKind operand, Value value);
[[nodiscard]] Value convert(TypeKind from, TypeKind to, Value value);

}  // namespace interleave
