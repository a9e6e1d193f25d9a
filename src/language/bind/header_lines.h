// Reads what the header lines, and the options that replace them, say.
#pragma once
#include "src/language/load.h"
#include "src/language/parse/level_syntax.h"

namespace interleave::language {

class Setting;

// Each throws InputError.
void set_header(std::string_view key, const Setting& setting, const LevelSyntax& level, Headers& headers);
// Applies the options, and gives a title and an objective if there are none.
void finish_headers(const Overrides& overrides, std::string_view file_name, Headers& headers);
// Fills `headers` and `header_places`, from the syntax of the program's source.
void read_headers(const LevelSyntax& level, const Overrides& overrides, Program& program);

}  // namespace interleave::language
