// Checks where control can reach: no `case` runs into the next, and no method with a result runs off its end.
#pragma once
#include "src/language/program.h"

namespace interleave::language {

// Throws InputError.
void check_flow(const Program& program);

}  // namespace interleave::language
