// Runs an instruction `primitive`.
#pragma once
#include "src/runtime/step.h"

namespace interleave::runtime {

// Leaves the operands on the stack if the step ends instead.
void run_primitive(Step& step, const image::Instruction& instruction);

}  // namespace interleave::runtime
