// Binds the atoms of the properties of a level in the core language.
#pragma once
#include <span>

#include "src/language/bind/globals.h"
#include "src/language/parse/formula_parser.h"

namespace interleave::language {

// Fills `properties` and `conditions`. All the threads and methods are bound. Throws InputError.
void bind_properties(Globals& globals, std::span<const FormulaText> texts, Program& program);

}  // namespace interleave::language
