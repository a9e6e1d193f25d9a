// Gives a level's declarations the meaning that they have in a level, where C# would give another.
#pragma once
#include "src/compiler/level_sections.h"

namespace interleave::compiler {

// Everything becomes public, and GLOBAL's members static. Its objects exist from the start. Throws InputError.
void complete_declarations(LevelCode& code, const Rules& rules);

}  // namespace interleave::compiler
