// Translates operations on queues and stacks into uses of the prelude.
#pragma once
#include "src/promela/process.h"

namespace interleave::promela {

[[nodiscard]] Terms on_collection(Process& process, const Expr& expr);

}  // namespace interleave::promela
