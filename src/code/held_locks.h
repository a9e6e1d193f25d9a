// Which monitors a thread is sure to hold at each instruction.
#pragma once
#include <cstdint>
#include <vector>

#include "src/code/code.h"

namespace interleave {

// A bit for each of the first 64 objects.
using Locks = std::uint64_t;
inline constexpr Locks all_locks = ~Locks{0};

[[nodiscard]] Locks lock_bits(Range objects);

// By pc. An instruction that is never reached holds them all.
[[nodiscard]] std::vector<Locks> held_locks(const Code& code);

}  // namespace interleave
