// Translates the built-ins that use no shared object, and hands on the others.
#pragma once
#include "src/promela/process.h"

namespace interleave::promela {

[[nodiscard]] Terms write_builtin(Process& process, const Expr& expr);

}  // namespace interleave::promela
