// Makes the text of a random, valid level from a seed.
#pragma once
#include <cstdint>
#include <string>

namespace interleave::random_levels {

enum class Profile : std::uint8_t {
    everything,  // the whole language, every move and every kind of win
    symmetric,   // rich in threads with the same code and in independent ones, for the reductions
    sequential,  // no caches, swaps, `long`, `double`, `stuck` or `starvation`, for comparing with other checkers
    hardware,    // relaxed memory, hoisting and data races
};

// The same on every platform. Most levels have under a few thousand states, but a few have no bound.
[[nodiscard]] std::string generate(std::uint64_t seed, Profile profile = Profile::everything);

}  // namespace interleave::random_levels
