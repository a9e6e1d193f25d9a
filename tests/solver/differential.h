// Compares the tuned solver, under each of its options, with the reference search.
#pragma once
#include <cstdint>
#include <string>

namespace interleave::differential {

struct Comparison {
    std::string fault;  // empty if all agree
    std::string kind;   // of answer, for the tally: a kind of win, "safe", "cut" or "large"
};

// On a level too large for the reference, it compares `--reduce auto` with `none`. `seed` picks the hint's position.
[[nodiscard]] Comparison compare(const std::string& level, std::uint64_t seed);

}  // namespace interleave::differential
