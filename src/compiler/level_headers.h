// Reads the headers of a level that uses the language of programs.
#pragma once
#include "src/compiler/level_sections.h"
#include "src/language/warnings.h"

namespace interleave::compiler {

// Also looks for the slips in headers and headings that any level may have. Throws InputError.
[[nodiscard]] Settings level_settings(const LevelCode& code, const ProgramOverrides& overrides,
                                      language::Warnings& warnings);

}  // namespace interleave::compiler
