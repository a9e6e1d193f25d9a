// The moves of a thread that are not steps.
#pragma once
#include "src/machine/mover.h"

namespace interleave {

// A wake, then write-throughs, swaps and hoists, made in `step`. Returns whether the thread is in a timed wait.
bool list_other_moves(Step& step, ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink);

}  // namespace interleave
