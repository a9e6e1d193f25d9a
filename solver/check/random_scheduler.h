// The chance that a scheduler which picks evenly among all moves wins.
#pragma once
#include <cstdint>
#include <optional>

#include "solver/analysis/win_map.h"
#include "solver/search/budget.h"

namespace interleave {

// The graph must have every state expanded. A cut move is no choice, and a win that needs a loop is
// never made by chance. Both give up after a fixed amount of work, and throw LimitReached.
[[nodiscard]] std::optional<double> chance_of_winning(const WinMap& wins, Budget& budget);
[[nodiscard]] std::optional<double> chance_of_winning_within(const WinMap& wins, std::uint32_t moves, Budget& budget);

}  // namespace interleave
