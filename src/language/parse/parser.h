// Parses a level's text.
#pragma once
#include <string>

#include "src/language/parse/level_syntax.h"
#include "src/language/warnings.h"

namespace interleave::language {

// Both throw InputError. The result holds views into the source.
[[nodiscard]] LevelSyntax parse_level(const Source& source, Warnings& warnings);
[[nodiscard]] Definition parse_definition(const std::string& name, const std::string& value);

}  // namespace interleave::language
