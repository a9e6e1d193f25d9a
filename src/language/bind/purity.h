// Checks that invariants and the atoms of properties only read, also in the methods that they call.
#pragma once
#include "src/language/program.h"

namespace interleave::language {

// No method recurses. Throws InputError.
void check_purity(const Program& program);

}  // namespace interleave::language
