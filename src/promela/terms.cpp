// Promela expressions that compute what C#'s operators do.
#include "src/promela/terms.h"

#include <utility>

#include "src/promela/script.h"

namespace interleave::promela {
namespace {

constexpr Value shift_mask = 31;

Term exactly(const Term& term) {
    return {.text = term.exact(), .is_fixed = term.is_fixed, .is_shared = term.is_shared};
}

Term overflowing(Term term) {
    term.may_overflow = true;
    return term;
}

bool divides(Operator op) {
    return op == Operator::divide || op == Operator::remainder;
}

Term shifted(Operator op, const Term& left, const Term& right, std::optional<Value> known) {
    const Term count = known ? fixed_term(number(*known & shift_mask)) : infix(right, "&", fixed_term("31"));
    if (op == Operator::shift_left) return overflowing(infix(left, "<<", count));
    Term signed_shift = infix(exactly(left), ">>", count);
    if (op == Operator::shift_right) return signed_shift;
    const Term mask = infix(fixed_term("2147483647"), ">>", infix(count, "-", fixed_term("1")));
    return choice(infix(count, "==", fixed_term("0")), left, infix(signed_shift, "&", mask));
}

}  // namespace

Term fixed_term(std::string text) {
    return {.text = std::move(text), .is_fixed = true};
}

Term infix(const Term& left, std::string_view spelling, const Term& right) {
    return {.text = join({left.operand(), " ", spelling, " ", right.operand()}),
            .is_atom = false,
            .is_fixed = left.is_fixed && right.is_fixed,
            .is_shared = left.is_shared || right.is_shared,
            .may_overflow = left.may_overflow || right.may_overflow};
}

Term choice(const Term& test, const Term& first, const Term& second) {
    return {.text = join({"(", test.text, " -> ", first.exact(), " : ", second.exact(), ")"}),
            .is_fixed = test.is_fixed && first.is_fixed && second.is_fixed,
            .is_shared = test.is_shared || first.is_shared || second.is_shared};
}

Term unary_term(Operator op, const Term& operand) {
    if (op == Operator::absolute) {
        return choice(infix(exactly(operand), "<", fixed_term("0")), unary_term(Operator::negate, operand), operand);
    }
    if (op == Operator::negate) return overflowing(infix(fixed_term("0"), "-", operand));
    Term result = operand;
    result.text = (op == Operator::logical_not ? "!" : "~") + operand.operand();
    result.is_atom = false;
    return result;
}

bool repeats_operands(Operator op, std::optional<Value> known) {
    return op == Operator::minimum || op == Operator::maximum || op == Operator::shift_right_unsigned ||
           (divides(op) && known.value_or(0) <= 0);
}

Term binary_term(Operator op, const Term& left, const Term& right, std::optional<Value> known) {
    using enum Operator;
    switch (op) {
        case add:
        case subtract:
        case multiply: return overflowing(infix(left, spelling_of(op), right));
        case bit_and:
        case bit_or:
        case bit_xor: return infix(left, spelling_of(op), right);
        case shift_left:
        case shift_right:
        case shift_right_unsigned: return shifted(op, left, right, known);
        case minimum:
        case maximum: return choice(infix(exactly(left), op == minimum ? "<" : ">", exactly(right)), left, right);
        default: break;
    }
    if (divides(op) && known == 0) return fixed_term("0");
    return infix(exactly(left), spelling_of(op), exactly(right));
}

Term narrowed(const Term& term, TypeKind to) {
    if (to != TypeKind::byte) return term;
    Term result = infix(term, "&", fixed_term("255"));
    result.may_overflow = false;
    return result;
}

}  // namespace interleave::promela
