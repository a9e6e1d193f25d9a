// Builds a short loop that a product accepts, by walking to the nearest thing that it still lacks.
#pragma once
#include <functional>
#include <vector>

#include "solver/temporal/product.h"

namespace interleave::temporal {

// `may_take` keeps to an accepting component that holds `start`. The arcs are those of the runs' own graph. Throws
// LimitReached.
[[nodiscard]] std::vector<const Arc*> accepted_loop(const Product& product, StateIndex start,
                                                    const std::function<bool(const Arc&)>& may_take, Budget& budget);

}  // namespace interleave::temporal
