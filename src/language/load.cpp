// Turns the bytes of a level file into a checked program, one pass after another.
#include "src/language/load.h"

#include "src/language/check/sections.h"
#include "src/language/parse/header_lines.h"

namespace interleave {

Program load_program(const std::string& name, std::string_view bytes, const Overrides& overrides) {
    Program program{.source = Source(name, bytes)};
    const language::Outline outline = language::outline_of(program.source);
    language::read_headers(outline, overrides, program);
    language::check_sections(language::parse_sections(program.source, outline), overrides, program);
    return program;
}

}  // namespace interleave
