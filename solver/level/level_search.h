// The searches that together answer whether a position can be won.
#pragma once
#include "solver/level/solve.h"
#include "solver/search/budget.h"

namespace interleave {

// The trace starts at `first`, and has not been replayed.
[[nodiscard]] Solution search_level(const Machine& machine, const State& first, const SolveOptions& options,
                                    Budget& budget);

}  // namespace interleave
