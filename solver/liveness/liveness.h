// Finds the wins that are properties of a whole graph: `stuck` and `starvation`.
#pragma once
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/level/level_graph.h"
#include "solver/liveness/thread_graph.h"

namespace interleave {

// For each state, the lowest thread that suffers there, or no_victim.
using Victims = std::vector<std::int16_t>;
inline constexpr std::int16_t no_victim = -1;

// These don't ask what the goals are, and throw LimitReached.

// A state that can reach one that was not expanded is not stuck.
[[nodiscard]] Victims stuck_threads(const ThreadGraph& threads, Budget& budget);
[[nodiscard]] Victims stuck_threads(const LevelGraph& level, Budget& budget);
// The states that lie on a fair loop that starves a thread.
[[nodiscard]] Victims starving_threads(const ThreadGraph& threads, Budget& budget);
[[nodiscard]] Victims starving_threads(const LevelGraph& level, Budget& budget);
// Such a loop, from one of those states and back.
[[nodiscard]] std::vector<Arc> starving_loop(const ThreadGraph& threads, StateIndex start, ThreadId victim,
                                             Budget& budget);
[[nodiscard]] std::vector<Move> starving_loop(const LevelGraph& level, StateIndex start, ThreadId victim,
                                              Budget& budget);

}  // namespace interleave
