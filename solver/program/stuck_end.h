// Whether one state is stuck.
#pragma once
#include <optional>

#include "solver/search/budget.h"
#include "src/runtime/machine.h"

namespace interleave::program {

// The place of a thread that is owed progress, and can never make any. Throws LimitReached.
[[nodiscard]] std::optional<int> stuck_place(const runtime::Machine& machine, const runtime::State& state,
                                             Budget& budget);

}  // namespace interleave::program
