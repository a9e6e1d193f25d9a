// Translates threads, method bodies and their statements.
#pragma once
#include "src/promela/process.h"

namespace interleave::promela {

[[nodiscard]] Script thread_script(Process& process, const Thread& thread);
// Of a thread or a method, which a `return` leaves.
void write_body(Process& process, const Stmt& block);

}  // namespace interleave::promela
