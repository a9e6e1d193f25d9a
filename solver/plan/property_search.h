// Looks for a run that breaks a property, once the other searches have found no win.
#pragma once
#include <span>

#include "solver/plan/solve.h"
#include "solver/search/budget.h"

namespace interleave {

// `played` leads from the level's start to `first`, and a formula speaks of those states too. `others` is what the
// other goals came to; it is given back if they settle the matter. The trace has not been replayed.
[[nodiscard]] Solution with_properties(Solution others, const Machine& machine, const State& first,
                                       std::span<const Move> played, Reduce reduce, Budget& budget);

}  // namespace interleave
