// A puzzle: a board, strategies, and an outcome for the player to force by ordering the tries.
#pragma once
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/ctf/rules.h"

namespace interleave::ctf {

inline constexpr std::string_view puzzle_extension = ".puzzle";

struct Puzzle {
    std::string title;
    Board board;
    Settings settings;
    Outcome goal = Outcome::draw;
    std::optional<int> par;  // the fewest rounds to the goal
    std::vector<std::string> hints;
    std::string lesson;
};

// Both throw InputError.
[[nodiscard]] Puzzle read_puzzle(const Source& source);
[[nodiscard]] Outcome read_outcome(std::string_view name);

[[nodiscard]] std::string_view objective_of(Outcome goal);  // "Make blue win."

}  // namespace interleave::ctf
