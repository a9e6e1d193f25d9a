// An invertible hash of a word.
//
// Only the low 40 bits change; they pick the word's place in a table. The bits above pass through,
// so a model whose states grow wider never moves the states that are already stored.
#pragma once
#include <cstdint>

#include "solver/search/state_space.h"

namespace interleave {

// A scrambled word.
enum class Key : std::uint64_t {};

namespace scrambling {

inline constexpr int bits = 40;
inline constexpr std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
inline constexpr std::uint64_t high_factor = 0xD6E8FEB86659FD93;
inline constexpr std::uint64_t first_factor = 0x9E3779B97F;
inline constexpr std::uint64_t second_factor = 0xC2B2AE3D27;

// Newton's method doubles the correct low bits each time.
constexpr std::uint64_t inverse(std::uint64_t odd) {
    std::uint64_t result = odd;
    for (int i = 0; i < 5; ++i) result *= 2 - (odd * result);
    return result;
}

}  // namespace scrambling

[[nodiscard]] constexpr Key scramble(Word word) {
    using namespace scrambling;
    std::uint64_t low = ((word * first_factor) + ((word >> bits) * high_factor)) & mask;
    low ^= low >> (bits / 2);
    return Key{(word & ~mask) | ((low * second_factor) & mask)};
}

[[nodiscard]] constexpr Word unscramble(Key key) {
    using namespace scrambling;
    const auto value = static_cast<std::uint64_t>(key);
    std::uint64_t low = (value * inverse(second_factor)) & mask;
    low ^= low >> (bits / 2);
    return (value & ~mask) | (((low - ((value >> bits) * high_factor)) * inverse(first_factor)) & mask);
}

static_assert(unscramble(scramble(0xFEDCBA9876543210)) == 0xFEDCBA9876543210);

}  // namespace interleave
