// A level's properties, held to the runs of its graph.
#pragma once
#include <optional>
#include <span>
#include <vector>

#include "solver/level/level_graph.h"
#include "solver/liveness/level_threads.h"
#include "solver/temporal/breaking_runs.h"

namespace interleave::temporal {

// For each property, the states before a graph's first; or nothing at all.
using Past = std::vector<std::vector<Valuation>>;
// Of the state that these legal moves lead to.
[[nodiscard]] Past past_of(const Machine& machine, std::span<const Move> played);

// Everything here throws LimitReached, and InputError for a formula or a condition that passes a limit.
class LevelProperties {
public:
    // Both must outlive it.
    LevelProperties(const LevelGraph& level, Budget& budget)
        : level_(&level),
          budget_(&budget),
          threads_(level),
          runs_(threads_, level.machine().rules().fairness, budget) {}

    // Of the first property that some run breaks.
    [[nodiscard]] std::optional<BreakingRun> breaking_run(const Past& past = {}) const;
    [[nodiscard]] Trace trace_of(const BreakingRun& run) const;
    // By state: whether some breaking run from the first loops or ends there.
    [[nodiscard]] std::vector<bool> breaking_states(const Past& past = {}) const;
    // The graph is complete, and every property holds.
    [[nodiscard]] std::vector<Diagnostic> idle_premises() const;

private:
    template <class Use>
    void for_each_property(const Past& past, const Use& use) const;

    const LevelGraph* level_;
    Budget* budget_;
    LevelThreads threads_;
    Runs runs_;
};

}  // namespace interleave::temporal
