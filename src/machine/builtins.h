// The built-ins that use no shared variable or object.
#pragma once
#include "src/machine/memory_system.h"

namespace interleave {

void call_builtin(Step& step, const MemorySystem& memory);

// Of a built-in whose operand `index` is a timeout. An invalid one stops the step.
[[nodiscard]] Timeout checked_timeout(Step& step, int index);

}  // namespace interleave
