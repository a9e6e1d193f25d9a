// Finds the variables that a compiler may read once for a whole loop.
#pragma once
#include "src/code/code.h"

namespace interleave {

// Fills in Loop::hoistable.
void find_hoistable_variables(Code& code);

}  // namespace interleave
