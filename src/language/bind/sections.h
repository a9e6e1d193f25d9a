// Binds a level's sections as a whole, and fills in the program.
#pragma once
#include <span>
#include <vector>

#include "src/language/bind/properties.h"
#include "src/language/parse/level_syntax.h"
#include "src/language/program.h"
#include "src/language/warnings.h"

namespace interleave::language {

// The program already has its source and headers. Throws InputError.
void bind_sections(const std::vector<ParsedSection>& sections, std::span<const Definition> definitions,
                   std::span<const FormulaText> properties, Warnings& warnings, Program& program);

}  // namespace interleave::language
