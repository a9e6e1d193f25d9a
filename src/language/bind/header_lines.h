// Reads what the header lines, and the options that replace them, say.
#pragma once
#include "src/language/load.h"
#include "src/language/parse/level_syntax.h"

namespace interleave::language {

// Fills `headers` and `header_places`, from the syntax of the program's source. Throws InputError.
void read_headers(const LevelSyntax& level, const Overrides& overrides, Program& program);

}  // namespace interleave::language
