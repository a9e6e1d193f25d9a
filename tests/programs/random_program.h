// Small random C# programs with objects, threads and tasks.
#pragma once
#include <cstdint>
#include <string>

namespace interleave::program {

// The same text for a seed on every platform. Each program has finitely many states, and uses only a few of the kinds
// of statement, so that its threads meet.
[[nodiscard]] std::string random_program(std::uint32_t seed);

}  // namespace interleave::program
