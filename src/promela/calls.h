// Writes out calls of a level's methods.
#pragma once
#include "src/promela/process.h"

namespace interleave::promela {

[[nodiscard]] Terms write_call(Process& process, const Expr& expr);

}  // namespace interleave::promela
