// Wins and traces of a level, on its state graph.
#pragma once
#include <span>
#include <vector>

#include "solver/analysis/win_map.h"
#include "solver/level/level_graph.h"

namespace interleave {

// Counts `stuck` states and those on starving loops too, where they are goals. Win codes are
// WinKind values. The graph must outlive the map. Throws LimitReached.
// `played` leads to the graph's first state. A property is about whole runs, so its region is the states in which some
// breaking run loops or ends: with no way there no win is left, but not every way there wins.
[[nodiscard]] WinMap map_wins(const LevelGraph& level, Budget& budget, std::span<const Move> played = {});

// The arcs that the moves take from the first state, for as long as the graph has them.
[[nodiscard]] std::vector<const Arc*> follow_moves(const LevelGraph& level, std::span<const Move> moves);
[[nodiscard]] std::vector<Move> moves_along(const LevelGraph& level, std::span<const Arc* const> arcs);

}  // namespace interleave
