// Finds the path to a state that a breadth-first search has met, in hardly more memory than that search took.
#pragma once
#include "solver/search/breadth_first.h"

namespace interleave {

// Searches again, keeps as many of the last layers as fit, and steps back through them; then the same for the layers
// before those. The path is a cheapest one to that win, but which one may differ from run to run. Throws LimitReached.
[[nodiscard]] FoundWin retrace(StateSpace& space, Budget& budget, const LayerSighting& seen);

}  // namespace interleave
