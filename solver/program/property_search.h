// The properties of a level with objects, by the analysis that other levels have.
#pragma once
#include <optional>
#include <vector>

#include "solver/graph/state_graph.h"
#include "solver/program/finding.h"
#include "solver/program/program_space.h"
#include "src/machine/properties.h"

namespace interleave::program {

// Both throw LimitReached and InputError. `past` is of the states before the space's first.

// The space has no other win. If every property holds from a level's start, the idle premises join the warnings.
[[nodiscard]] std::optional<Finding> find_breaking_run(ProgramSpace& space, const Past& past, Budget& budget,
                                                       std::vector<Diagnostic>& warnings);
// For each state of the space's graph, whether some breaking run loops or ends there.
[[nodiscard]] std::vector<bool> breaking_states(ProgramSpace& space, const StateGraph& graph, const Past& past,
                                                Budget& budget);

}  // namespace interleave::program
