// Checks what code does through the methods that it calls: recursion, depth, and waiting where nothing may wait.
#pragma once
#include "src/language/program.h"

namespace interleave::language {

// Throws InputError.
void check_effects(const Program& program);

}  // namespace interleave::language
