// Under `relaxed`, drops the writes that no thread will read, and the parts of views that say nothing.
#pragma once
#include "src/runtime/step.h"

namespace interleave::runtime {

void drop_old_writes(Step& step);

// The step wanted a write that a tuned machine has dropped.
void miss_old_write(Step& step, Location location, Need need);
// A new thread takes its parent's view, so a tuned machine learns where parents must keep writes.
void check_inheritance(Step& step);

}  // namespace interleave::runtime
