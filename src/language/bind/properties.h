// Binds the formulas of a level's properties.
#pragma once
#include <span>
#include <string_view>
#include <vector>

#include "src/language/bind/globals.h"

namespace interleave::language {

// The lines of one formula, as views into the program's source or one of its options.
using FormulaText = std::vector<std::string_view>;

// Fills `properties` and `conditions`. All the threads and methods are bound. Throws InputError.
void bind_properties(Globals& globals, std::span<const FormulaText> texts, Program& program);

}  // namespace interleave::language
