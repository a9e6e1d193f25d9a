// Asks the solver what is left to win from a position.
#pragma once
#include <functional>
#include <optional>

#include "game/core/model/play.h"

namespace interleave::game {

struct Outlook {
    Advice advice;  // from the position
    // When no win is left: how many moves to keep to have one, or that the level never had one.
    std::optional<std::size_t> back_to;
    bool level_is_safe = false;
};

// `search` gives the options of each search in turn.
[[nodiscard]] Outlook outlook_of(const Play& play, const std::function<SearchOptions()>& search);

// The game is won once a thread is stuck, so this takes back any moves that were made after that.
[[nodiscard]] StuckTest stop_where_stuck(Play& play, const std::function<SearchOptions()>& search);

}  // namespace interleave::game
