// What the computer has to offer a search.
#pragma once
#include <cstdint>

namespace interleave {

// Those that this process may run on, within its share of the machine and of its container's quota.
[[nodiscard]] unsigned usable_cores(unsigned processes = 1);
// The least of what the machine has free, what its container has left and the process's own limits.
// The first two are divided among `processes`.
[[nodiscard]] std::uint64_t usable_memory(unsigned processes = 1);

// The rest is for what a budget does not see: the program, the level and the allocator's slack.
[[nodiscard]] inline std::uint64_t default_memory(unsigned processes = 1) {
    return usable_memory(processes) / 4 * 3;
}

}  // namespace interleave
