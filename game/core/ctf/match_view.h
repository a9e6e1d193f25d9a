// What the chapter's screens share: a shipped file by its id, and a match.
#pragma once
#include <string>
#include <string_view>

#include "game/api/ctf.h"
#include "game/core/model/call.h"
#include "src/ctf/match.h"
#include "src/ctf/puzzle.h"

namespace interleave::game {

// Both throw RequestError.
[[nodiscard]] ctf::Puzzle shipped_puzzle(std::string_view id);
[[nodiscard]] ctf::Board shipped_board(std::string_view id);
// Under which a puzzle's best result, in rounds, is saved.
[[nodiscard]] std::string puzzle_progress_id(std::string_view id);

[[nodiscard]] api::Square square_view(ctf::Square square);
[[nodiscard]] api::Strategy strategy_view(ctf::Strategy strategy);
[[nodiscard]] api::MatchView match_view(const ctf::Match& match);

}  // namespace interleave::game
