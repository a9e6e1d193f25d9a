// Finds the lines that start a thread, but were probably meant as something else.
#pragma once
#include <span>

#include "src/language/parse/outline.h"
#include "src/language/warnings.h"

namespace interleave::language {

// Throws InputError for a line that nobody would mean as a thread's name, and warns of one that somebody might.
void check_headings(const Source& source, std::span<const Section> sections, Warnings& warnings);

}  // namespace interleave::language
