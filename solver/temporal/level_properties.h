// The properties of a level in the core language.
#pragma once
#include <span>

#include "solver/level/level_graph.h"
#include "solver/temporal/properties.h"

namespace interleave::temporal {

// Of the state that these legal moves lead to.
[[nodiscard]] Past past_of(const Machine& machine, std::span<const Move> played);

// Both must outlive the result. Throws LimitReached.
[[nodiscard]] Properties properties_of(const LevelGraph& level, Budget& budget);

[[nodiscard]] Trace trace_of(const LevelGraph& level, const BreakingRun& run);

}  // namespace interleave::temporal
