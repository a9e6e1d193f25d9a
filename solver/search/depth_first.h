// Searches the newest states first, on all workers.
#pragma once
#include "solver/search/search.h"

namespace interleave {

[[nodiscard]] SearchResult depth_first(StateSpace& space, Budget& budget, Wanted wanted);

}  // namespace interleave
