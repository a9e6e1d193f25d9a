#include "solver/temporal/premises.h"

#include <utility>

#include "src/language/wording.h"

namespace interleave::temporal {
namespace {

// The formula, with the implication's conclusion taken to be false.
Formula without_conclusion(Formula formula, int implication) {
    formula.parts[implication].connective = Connective::negation;
    formula.parts[implication].right = -1;
    return formula;
}

Formula never(Formula formula, int part) {
    const Span span = formula.span();
    formula.parts.resize(part + 1);
    formula.parts.push_back({Connective::negation, span, part});
    formula.parts.push_back({Connective::always, span, part + 1});
    return formula;
}

}  // namespace

std::vector<Diagnostic> idle_premises(const Formula& formula, const Source& source,
                                      const std::function<bool(const Formula&)>& holds) {
    std::vector<Diagnostic> warnings;
    // A part is *required* if the formula is false whenever it is false where it is tested.
    std::vector<std::pair<int, bool>> pending{{formula.whole(), true}};
    while (!pending.empty()) {
        const auto [index, is_required] = pending.back();
        pending.pop_back();
        const FormulaPart& part = formula.parts[index];
        const Connective connective = part.connective;
        if (connective == Connective::atom || connective == Connective::negation ||
            connective == Connective::equivalence)
            continue;
        if (connective != Connective::implication) {
            const bool passes_on =
                is_required && (connective == Connective::conjunction || connective == Connective::always);
            if (part.right >= 0) pending.emplace_back(part.right, passes_on);
            pending.emplace_back(part.left, passes_on);
        } else if (holds(is_required ? without_conclusion(formula, index) : never(formula, part.left))) {
            const Span premise = formula.parts[part.left].span;
            warnings.push_back({premise, "the premise " + in_ticks(source.slice(premise)) +
                                             " never holds where it is tested, so the property says nothing about " +
                                             in_ticks(source.slice(formula.parts[part.right].span))});
        } else {
            pending.emplace_back(part.right, is_required);
        }
    }
    return warnings;
}

}  // namespace interleave::temporal
