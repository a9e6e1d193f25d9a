// The engines that answer for a level without listing its states, each by itself.
#pragma once
#include "solver/plan/solve.h"
#include "solver/search/budget.h"

namespace interleave {

// Their traces start at `first`, and have not been replayed.

// Without a limit on states or time, it gives up after a few seconds' worth of moves.
[[nodiscard]] Solution hunt_level(const Machine& machine, const State& first, const SolveOptions& options);
// The limits of such a hunt.
[[nodiscard]] SearchOptions hunting_limits(SearchOptions limits);

enum class Traces : bool { unwanted, wanted };
// The budget must have no limit on states. Throws InputError for a level that it can't take.
[[nodiscard]] Solution solve_symbolically(const Machine& machine, const State& first, Budget& budget, Traces traces);

// The moves must win by a step or a state. The result ends at its first win, and is as short and calm as a little work
// makes it.
[[nodiscard]] Solution shrunk_win(const Machine& machine, const State& first, std::span<const Move> moves,
                                  Budget& budget);

}  // namespace interleave
