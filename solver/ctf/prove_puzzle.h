// Proves that a puzzle can be won, in its par, and can also be lost.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "solver/search/options.h"
#include "src/ctf/puzzle.h"

namespace interleave::ctf {

struct PuzzleProof {
    std::optional<int> rounds;  // the fewest to the goal, if it was reached
    std::size_t tries = 0;      // in that schedule
    std::optional<Reason> limit;
    std::uint64_t states = 0;
    std::vector<std::string> problems;  // each a clause, such as "Par is 4, but the fewest rounds are 5"

    [[nodiscard]] bool is_proved() const { return !limit && problems.empty(); }
};

[[nodiscard]] PuzzleProof prove(const Puzzle& puzzle, const SearchOptions& options = {});

}  // namespace interleave::ctf
