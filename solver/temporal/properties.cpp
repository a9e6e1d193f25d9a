#include "solver/temporal/properties.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "solver/search/limited.h"
#include "solver/temporal/premises.h"

namespace interleave::temporal {

// Calls `use(formula, search)` until it returns false. `search(formula, look)` takes any formula with the same atoms,
// and gives what `look(breaking runs)` does.
template <class Use>
void Properties::for_each_property(const Past& past, const Use& use) const {
    Charge charge(*budget_);
    charge.add(std::uint64_t{runs_.graph().size()} * sizeof(Valuation));
    for (std::size_t index = 0; index < claims_.formulas.size() && runs_.graph().size() > 0; ++index) {
        const std::vector<Valuation> valuations = claims_.valuations(claims_.formulas[index]);
        const auto search = [&](const Formula& formula, const auto& look) {
            Automaton automaton(formula, *claims_.source, *budget_);
            const Product product(runs_, automaton, valuations,
                                  past.empty() ? std::span<const Valuation>() : past[index], *budget_);
            return look(BreakingRuns(product, *budget_));
        };
        if (!use(claims_.formulas[index], search)) return;
    }
}

std::optional<BreakingRun> Properties::breaking_run(const Past& past) const {
    std::optional<BreakingRun> found;
    for_each_property(past, [&](const Formula& formula, const auto& search) {
        search(formula, [&](const BreakingRuns& runs) {
            if (!runs.exist()) return;
            const Overtime overtime(*budget_);
            found = runs.a_short_one();
        });
        return !found;
    });
    return found;
}

std::vector<bool> Properties::breaking_states(const Past& past) const {
    std::vector<bool> states(runs_.graph().size());
    for_each_property(past, [&](const Formula& formula, const auto& search) {
        search(formula, [&](const BreakingRuns& runs) { runs.mark(states); });
        return true;
    });
    return states;
}

std::vector<Diagnostic> Properties::idle_premises() const {
    std::vector<Diagnostic> warnings;
    const auto add_those_of = [&](const Formula& formula, const auto& search) {
        const auto holds = [&](const Formula& other) {
            try {
                return !search(other, [](const BreakingRuns& runs) { return runs.exist(); });
            } catch (const InputError&) {
                return false;  // the user did not write this one, so its size is no fault
            }
        };
        std::ranges::move(temporal::idle_premises(formula, *claims_.source, holds), std::back_inserter(warnings));
        return true;
    };
    std::ignore = limit_reached_by([&] { for_each_property({}, add_those_of); });
    return warnings;
}

}  // namespace interleave::temporal
