// Checks a level's sections as a whole, and fills in the program.
#pragma once
#include <vector>

#include "src/language/load.h"
#include "src/language/parse/parser.h"

namespace interleave::language {

// The program already has its source and headers. Throws InputError.
void check_sections(const std::vector<ParsedSection>& sections, const Overrides& overrides, Program& program);

}  // namespace interleave::language
