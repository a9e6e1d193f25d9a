// Finds the lines before the first section that are not what they seem.
#pragma once
#include <span>

#include "src/language/parse/level_syntax.h"
#include "src/language/warnings.h"

namespace interleave::language {

// Throws InputError at the first line that is no known header.
void refuse_stray_lines(const Source& source, std::span<const HeaderLine> headers);
// Of headers and sections that became part of the text above them.
void warn_of_swallowed_lines(const Source& source, std::span<const HeaderLine> headers, Warnings& warnings);

}  // namespace interleave::language
