// Wins and traces of a level, on its state graph.
#pragma once
#include <span>
#include <vector>

#include "solver/analysis/win_map.h"
#include "solver/level/level_graph.h"

namespace interleave {

// Counts `stuck` states and those on starving loops too, where they are goals. Win codes are
// WinKind values. The graph must outlive the map. Throws LimitReached.
[[nodiscard]] WinMap map_wins(const LevelGraph& level, Budget& budget);

// The arcs that the moves take from the first state, for as long as the graph has them.
[[nodiscard]] std::vector<const Arc*> follow_moves(const LevelGraph& level, std::span<const Move> moves);
[[nodiscard]] std::vector<Move> moves_along(const LevelGraph& level, std::span<const Arc* const> arcs);

}  // namespace interleave
