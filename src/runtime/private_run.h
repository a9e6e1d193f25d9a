// The interpreter's inner loop.
#pragma once
#include "src/runtime/loop_watch.h"

namespace interleave::runtime {

// Runs all that needs only the stack and private objects. Gives the first instruction that needs more, with the pc past
// it.
[[nodiscard]] const image::Instruction& run_private(Step& step, const LoopWatch& watch);

// Of `compute` or `convert`, whose operands end at `top`.
[[nodiscard]] image::Computed result_of(const image::Instruction& instruction, const Value* top);

}  // namespace interleave::runtime
