// Promela expressions that compute what C#'s operators do.
#pragma once
#include <string>
#include <vector>

#include "src/language/arithmetic.h"

namespace interleave::promela {

// One scalar, as an expression with no side effect.
struct Term {
    std::string text;
    bool is_atom = true;        // needs no parentheses
    bool is_fixed = false;      // nothing can change it before it is used
    bool is_shared = false;     // it reads shared memory
    bool may_overflow = false;  // C would be free to assume that it does not

    [[nodiscard]] std::string operand() const { return is_atom ? text : "(" + text + ")"; }
    // As an operand whose sign or size matters.
    [[nodiscard]] std::string exact() const { return may_overflow ? "wrap(" + text + ")" : operand(); }
};

using Terms = std::vector<Term>;

[[nodiscard]] Term fixed_term(std::string text);
[[nodiscard]] Term infix(const Term& left, std::string_view spelling, const Term& right);
[[nodiscard]] Term choice(const Term& test, const Term& first, const Term& second);
[[nodiscard]] Term unary_term(Operator op, const Term& operand);
// `known` is the right operand, if it is a literal. A divisor has already been checked.
[[nodiscard]] Term binary_term(Operator op, const Term& left, const Term& right, std::optional<Value> known);
// Whether binary_term() writes an operand more than once.
[[nodiscard]] bool repeats_operands(Operator op, std::optional<Value> known);
[[nodiscard]] Term narrowed(const Term& term, TypeKind to);

}  // namespace interleave::promela
