// Parses whole sections.
#pragma once
#include <vector>

#include "src/language/parse/outline.h"
#include "src/language/parse/syntax.h"

namespace interleave::language {

struct ParsedSection {
    SectionKind kind = SectionKind::thread;
    std::string_view name;
    Span heading;
    Node count;  // absent unless it is NAME[n]
    Node code;   // a block of declarations, of statements or of conditions
};

// Both throw InputError. The results hold views into the source.
[[nodiscard]] std::vector<ParsedSection> parse_sections(const Source& source, const Outline& outline);
// A source that is one expression, such as the value of a `-D`.
[[nodiscard]] Node parse_value(const Source& source);

}  // namespace interleave::language
