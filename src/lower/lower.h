// Turns a checked program into Code.
#pragma once
#include "src/code/code.h"

namespace interleave {

// Throws InputError past a limit.
[[nodiscard]] Code lower(const Program& program);

}  // namespace interleave
