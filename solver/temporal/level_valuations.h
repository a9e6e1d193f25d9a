// Which of a formula's atoms are true in each state of a level's graph.
#pragma once
#include <vector>

#include "solver/level/level_graph.h"

namespace interleave::temporal {

// By state. Throws LimitReached, and InputError if a condition does not end.
[[nodiscard]] std::vector<Valuation> valuations_in(const LevelGraph& level, const Formula& formula, Budget& budget);

}  // namespace interleave::temporal
