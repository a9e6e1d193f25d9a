// What the computer has to offer a search.
#pragma once
#include <cstdint>

namespace interleave {

// That this process may run on.
[[nodiscard]] unsigned usable_cores();
// The least of what the machine has free, what its container allows and the process's own limits.
[[nodiscard]] std::uint64_t usable_memory();

}  // namespace interleave
