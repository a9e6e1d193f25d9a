// Executes a step's instructions.
#pragma once
#include "src/machine/memory_system.h"

namespace interleave {

// Runs the draft from its thread's pc until its statement ends, or until just before its second shared access. It also
// stops where it is blocked, cut or ends the program, and leaves the thread at that instruction.
void run_draft(Step& step, const MemorySystem& memory);

}  // namespace interleave
