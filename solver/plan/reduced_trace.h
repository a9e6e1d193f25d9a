// Turns a path that a reduced search found into moves that the level's own rules accept.
#pragma once
#include <span>
#include <vector>

#include "solver/level/level_space.h"

namespace interleave {

// `path` is one of `wrapper`, which lists the edges of `level` in their order but may lead to like states, as symmetry
// does. The moves are those of `level`.
[[nodiscard]] std::vector<Move> moves_along(std::span<const Edge> path, StateSpace& wrapper, LevelSpace& level);

// `trace` is one of `eager`, in which a move may take further steps of its thread along. `stepwise` sets up the same
// space without that, and `opening` leads from its first state to that of `eager`. The result has all those steps as
// moves of their own.
[[nodiscard]] Trace with_every_step(const Trace& trace, LevelSpace& eager, const LevelSpace::Setup& stepwise,
                                    std::span<const Move> opening);

}  // namespace interleave
