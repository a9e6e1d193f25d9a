// Makes a puzzle from a seed, the same one on every machine.
#pragma once
#include <string>
#include <vector>

namespace interleave::generate {

inline constexpr int hardest = 5;
inline constexpr int usual_difficulty = 3;

struct Order {
    std::string seed;
    int difficulty = usual_difficulty;  // from 1 to `hardest`
    std::string topic;                  // one of topics(), or empty for any
};

struct Puzzle {
    std::string level;    // a whole file
    std::string repair;   // and so is this; for a safe level it has the same code
    std::string mistake;  // that was planted, or for a safe level left out: "mutex/lock/lock-each"
    std::string topic;
    int par = 0;  // 0 if it is safe
};

// Sorted.
[[nodiscard]] std::vector<std::string> topics();
// It takes no search to tell.
[[nodiscard]] bool is_safe(const Order& order);
// Throws InputError if the parts make no such puzzle.
[[nodiscard]] Puzzle puzzle_for(const Order& order);

}  // namespace interleave::generate
