// A search of a level that, once it has grown large, shares its time with a hunter and with the symbolic engine.
#pragma once
#include "solver/plan/solve.h"

namespace interleave {

// A symbolic proof ends the search. A hunted win stands only if a limit leaves the search with none. The trace starts
// at `first`, and has not been replayed.
[[nodiscard]] Solution search_with_aid(const Machine& machine, const State& first, const SolveOptions& options);

}  // namespace interleave
