#include "solver/temporal/level_properties.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "solver/temporal/level_valuations.h"
#include "solver/temporal/premises.h"
#include "src/machine/properties.h"
#include "src/machine/referee.h"

namespace interleave::temporal {

Past past_of(const Machine& machine, std::span<const Move> played) {
    if (played.empty()) return {};
    PropertyWatch watch(machine);
    Referee referee(machine);
    Transition last{.next = referee.first_state()};
    for (const Move& move : played) {
        watch.see(last.next);
        std::ignore = referee.advance(last, move);
    }
    return watch.seen();
}

// Calls `use(formula, search)` until it returns false. `search(formula, look)` takes any formula with the same atoms,
// and gives what `look(breaking runs)` does.
template <class Use>
void LevelProperties::for_each_property(const Past& past, const Use& use) const {
    const Program& program = level_->machine().program();
    Charge charge(*budget_);
    charge.add(std::uint64_t{level_->graph().size()} * sizeof(Valuation));
    for (std::size_t index = 0; index < program.properties.size() && level_->graph().size() > 0; ++index) {
        const std::vector<Valuation> valuations = valuations_in(*level_, program.properties[index], *budget_);
        const auto search = [&](const Formula& formula, const auto& look) {
            Automaton automaton(formula, program.source, *budget_);
            const Product product(runs_, automaton, valuations,
                                  past.empty() ? std::span<const Valuation>() : past[index], *budget_);
            return look(BreakingRuns(product, *budget_));
        };
        if (!use(program.properties[index], search)) return;
    }
}

std::optional<BreakingRun> LevelProperties::breaking_run(const Past& past) const {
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

Trace LevelProperties::trace_of(const BreakingRun& run) const {
    Trace trace{.loop = run.lead_in.size()};
    for (const std::vector<const Arc*>* arcs : {&run.lead_in, &run.loop}) {
        for (const Arc* arc : *arcs) trace.moves.push_back(level_->label(arc->label).move);
    }
    return trace;
}

std::vector<bool> LevelProperties::breaking_states(const Past& past) const {
    std::vector<bool> states(level_->graph().size());
    for_each_property(past, [&](const Formula& formula, const auto& search) {
        search(formula, [&](const BreakingRuns& runs) { runs.mark(states); });
        return true;
    });
    return states;
}

std::vector<Diagnostic> LevelProperties::idle_premises() const {
    std::vector<Diagnostic> warnings;
    for_each_property({}, [&](const Formula& formula, const auto& search) {
        const auto holds = [&](const Formula& other) {
            try {
                return !search(other, [](const BreakingRuns& runs) { return runs.exist(); });
            } catch (const InputError&) {
                return false;  // the user did not write this one, so its size is no fault
            }
        };
        std::ranges::move(temporal::idle_premises(formula, level_->machine().program().source, holds),
                          std::back_inserter(warnings));
        return true;
    });
    return warnings;
}

}  // namespace interleave::temporal
