// Reads and writes a number whose bits lie anywhere in a word.
#pragma once
#include <bit>
#include <cstdint>

#include "solver/search/state_space.h"

namespace interleave {

// `is_fast` is has_fast_bit_fields(): one instruction then does either job.
[[nodiscard]] inline std::uint32_t gather_bits(Word word, Word mask, [[maybe_unused]] bool is_fast) {
    Word result = 0;
#ifdef __x86_64__
    if (is_fast) {
        asm("pext %2, %1, %0" : "=r"(result) : "r"(word), "rm"(mask));
        return static_cast<std::uint32_t>(result);
    }
#endif
    for (int done = 0; mask != 0;) {
        const int start = std::countr_zero(mask);
        const Word run = mask & ~(mask + (Word{1} << start));
        result |= (word & run) >> (start - done);
        done += std::countr_one(run >> start);
        mask ^= run;
    }
    return static_cast<std::uint32_t>(result);
}

[[nodiscard]] inline Word scatter_bits(Word number, Word mask, [[maybe_unused]] bool is_fast) {
    Word result = 0;
#ifdef __x86_64__
    if (is_fast) {
        asm("pdep %2, %1, %0" : "=r"(result) : "r"(number), "rm"(mask));
        return result;
    }
#endif
    for (; number != 0; number >>= 1, mask &= mask - 1) result |= (mask & -mask) * (number & 1);
    return result;
}

}  // namespace interleave
