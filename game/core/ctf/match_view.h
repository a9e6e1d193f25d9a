// What the chapter's screens share: a shipped file by its id, and a match as JSON.
#pragma once
#include <string>
#include <string_view>

#include "game/core/call.h"
#include "src/ctf/match.h"
#include "src/ctf/puzzle.h"

namespace interleave::game {

// Both throw RequestError.
[[nodiscard]] ctf::Puzzle shipped_puzzle(std::string_view id);
[[nodiscard]] ctf::Board shipped_board(std::string_view id);
// Under which a puzzle's best result, in rounds, is saved.
[[nodiscard]] std::string puzzle_progress_id(std::string_view id);

[[nodiscard]] Json strategy_view(ctf::Strategy strategy);
[[nodiscard]] Json match_view(const ctf::Match& match);

}  // namespace interleave::game
