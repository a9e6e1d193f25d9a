// Makes random properties, and small levels in which fairness matters. The same on every platform.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "src/machine/machine.h"

namespace interleave::random_levels {

[[nodiscard]] std::string formula_over(std::uint64_t seed, const std::vector<std::string>& atoms);
// For a level that has the variables `x` and `y`. Some ask where its threads are. It is small enough for SPIN to
// translate quickly.
[[nodiscard]] std::string formula_for(std::uint64_t seed, const Machine& machine);
// Its threads mostly go round for ever, waiting, resting and calling methods. It has few states.
[[nodiscard]] std::string looping_level(std::uint64_t seed);

}  // namespace interleave::random_levels
