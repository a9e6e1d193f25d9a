// How hard a winnable level is.
#pragma once
#include <optional>

namespace interleave {

// A measure is empty when the level is too large for it, or when it has no meaning for the kind of win.
struct Difficulty {
    int length = 0;
    std::optional<int> fewest_switches;
    // The chance that a scheduler which picks evenly among all moves wins: ever, and within twice `length` moves.
    std::optional<double> random_win;
    std::optional<double> quick_random_win;
    std::optional<bool> has_dead_end;  // a player can reach a position with no win left
};

}  // namespace interleave
