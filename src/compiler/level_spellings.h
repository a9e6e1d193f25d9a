// Rewrites what only a level can say, such as `failure;` or `Monitor.Wait()`, as C#.
#pragma once
#include "src/compiler/level_sections.h"

namespace interleave::compiler {

// Throws InputError.
void respell_level(LevelCode& code);

}  // namespace interleave::compiler
