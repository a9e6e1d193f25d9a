// A position in a puzzle: the players picked so far. Tries that leave no choice play themselves.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/ctf/match.h"

namespace interleave::game {

struct PuzzlePosition {
    ctf::Match match;
    std::vector<int> picks;              // those asked for, up to the first that is illegal
    std::optional<std::string> refusal;  // why that one is
};

[[nodiscard]] PuzzlePosition play_picks(const ctf::Rules& rules, std::span<const int> picks);
// The picks that make a match go as this one did.
[[nodiscard]] std::vector<int> picks_of(const ctf::Match& match);

}  // namespace interleave::game
