// What the control groups of this process, such as a container's, leave to it. Linux has two versions of them.
#pragma once
#include <cstdint>
#include <filesystem>
#include <optional>

namespace interleave {

// In both, `root` stands for /. Each is empty if no group sets a limit.

// The bytes that can still be used before the kernel throttles or kills the process.
[[nodiscard]] std::optional<std::uint64_t> group_memory_left(const std::filesystem::path& root = "/");
// The quota of processor time, rounded up to whole cores.
[[nodiscard]] std::optional<unsigned> group_cores(const std::filesystem::path& root = "/");

}  // namespace interleave
