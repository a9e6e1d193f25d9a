// What the computer has to offer a search.
#pragma once
#include <cstdint>

namespace interleave {

// That this process may run on.
[[nodiscard]] unsigned usable_cores();
// The least of what the machine has free, what its container allows and the process's own limits.
// The first two are divided among `processes`.
[[nodiscard]] std::uint64_t usable_memory(unsigned processes = 1);

// The rest is for what a budget does not see: the program, the level and the allocator's slack.
[[nodiscard]] inline std::uint64_t default_memory(unsigned processes = 1) {
    return usable_memory(processes) / 4 * 3;
}

}  // namespace interleave
