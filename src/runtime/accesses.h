// A thread's reads and writes: which of them are steps, and what goes to the memory model.
#pragma once
#include "src/runtime/memory_system.h"

namespace interleave::runtime {

// No address is null. After each of these, the step may no longer be running, and then the access has not been made.
[[nodiscard]] Value load(Step& step, Value address, image::Access access);
void store(Step& step, Value address, Value value, image::Access access);
[[nodiscard]] Value interlock(Step& step, Value address, const Update& update);

// Of a collection that is not thread-safe.
[[nodiscard]] Value read_contents(Step& step, Value address);
[[nodiscard]] Value begin_change(Step& step, Value address);
void end_change(Step& step, Value address, Value contents);

// What the thread last wrote there, or else the newest value. It is no access.
[[nodiscard]] Value peek(Step& step, Location location);

}  // namespace interleave::runtime
