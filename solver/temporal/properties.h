// Properties, held to the runs of a graph from either machine.
#pragma once
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "solver/temporal/breaking_runs.h"
#include "src/machine/properties.h"

namespace interleave::temporal {

struct Claims {
    const Source* source = nullptr;
    std::span<const Formula> formulas;
    Fairness fairness = Fairness::weak;
    std::function<std::vector<Valuation>(const Formula&)> valuations;  // by state
};

// Everything here throws LimitReached, and InputError for a formula or a condition that passes a limit. A `past` is of
// the states before the graph's first.
class Properties {
public:
    // The budget and what the claims refer to must outlive it.
    Properties(std::shared_ptr<const ThreadGraph> threads, Claims claims, Budget& budget)
        : threads_(std::move(threads)),
          claims_(std::move(claims)),
          budget_(&budget),
          runs_(*threads_, claims_.fairness, budget) {}

    // Of the first property that some run breaks.
    [[nodiscard]] std::optional<BreakingRun> breaking_run(const Past& past = {}) const;
    // By state: whether some breaking run from the first loops or ends there.
    [[nodiscard]] std::vector<bool> breaking_states(const Past& past = {}) const;
    // The graph is complete, and every property holds. A warning is no part of the verdict, so a limit only loses it.
    [[nodiscard]] std::vector<Diagnostic> idle_premises() const;

private:
    template <class Use>
    void for_each_property(const Past& past, const Use& use) const;

    std::shared_ptr<const ThreadGraph> threads_;
    Claims claims_;
    Budget* budget_;
    Runs runs_;
};

}  // namespace interleave::temporal
