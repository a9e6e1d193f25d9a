// Exceptions, in two passes as .NET has them: the first finds the catch, and the second runs the finally blocks.
#pragma once
#include "src/runtime/step.h"

namespace interleave::runtime {

// Each takes its operands from the stack.
void throw_value(Step& step);
void end_filter(Step& step);
void end_finally(Step& step);

// The step of a thread whose exception nothing catches.
void crash(Step& step);

// What a `finally` keeps when its coroutine suspends. It will be resumed under other frames than those that the first
// pass saw.
[[nodiscard]] Value detached_handler(Value handler);

}  // namespace interleave::runtime
