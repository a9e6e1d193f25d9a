// Monitors, atomic blocks, static initializers and the start of a thread. Each takes its operands from the stack, and
// leaves them there if the step ends instead.
#pragma once
#include "src/runtime/step.h"

namespace interleave::runtime {

void begin_atomic(Step& step, bool is_await);
void end_atomic(Step& step);

void begin_initializer(Step& step, image::ClassId type);
void end_initializer(Step& step, image::ClassId type);

// These take their operands as arguments.
[[nodiscard]] bool enter_monitor(Step& step, Value gate, int milliseconds);
void exit_monitor(Step& step, Value gate);
[[nodiscard]] bool holds_monitor(Step& step, Value gate);
[[nodiscard]] int begin_wait(Step& step, Value gate, int milliseconds);
[[nodiscard]] bool end_wait(Step& step, Value gate, int levels);
void pulse(Step& step, Value gate, bool all);

void start_thread(Step& step, Value body, Value handle, bool is_background, Value name);

}  // namespace interleave::runtime
