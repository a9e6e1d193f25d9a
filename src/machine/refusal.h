// Says why a move is not among those that a thread has.
#pragma once
#include <string>

#include "src/machine/machine.h"

namespace interleave {

[[nodiscard]] std::string why_not_offered(const Machine& machine, const State& state, const Move& move);

}  // namespace interleave
