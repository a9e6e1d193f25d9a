// The generated puzzles of the game: `daily-2027-01-31`, and a run from `endless-1` on.
#pragma once
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "solver/generate/generate.h"

namespace interleave::game {

// What an id tells, with no puzzle made.
struct EndlessPuzzle {
    std::string id;
    std::string label;
    std::string title;
    std::string chapter;
    generate::Order order;
    int number = 0;  // in the run; 0 for a day's
};

[[nodiscard]] std::optional<EndlessPuzzle> endless_puzzle(const std::string& id);
[[nodiscard]] std::optional<EndlessPuzzle> puzzle_of_day(const std::string& date);
[[nodiscard]] EndlessPuzzle puzzle_of_run(int number);

// Keeps the puzzles that were made lately. Safe to share between threads.
class PuzzleShelf {
public:
    [[nodiscard]] generate::Puzzle get(const EndlessPuzzle& puzzle) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::string, generate::Puzzle> made_;
};

}  // namespace interleave::game
