// Splits a level's text into header lines and sections. It refuses nothing, so that editors can use it too.
#pragma once
#include <optional>
#include <string_view>
#include <vector>

#include "src/language/parse/level_syntax.h"
#include "src/language/parse/lexer.h"
#include "src/language/source.h"

namespace interleave::language {

// Its views are into the source.
struct Section {
    SectionKind kind = SectionKind::thread;
    std::string_view name;
    std::string_view heading;  // up to and with the colon
    std::vector<Token> count;  // the `[n]` of NAME[n]
    Span code;
    std::vector<Token> tokens;  // without comments
};

struct Outline {
    std::vector<HeaderLine> headers;
    std::vector<Section> sections;
    std::vector<Token> comments;
    std::optional<std::string_view> unclosed_comment;
};

[[nodiscard]] Outline outline_of(const Source& source);
// One line, if it looks like a heading. The section has no code yet.
[[nodiscard]] std::optional<Section> section_started_by(std::string_view line);
// One line, read as a header.
[[nodiscard]] HeaderLine header_in(std::string_view line);
// Finds a header or a section such as GLOBAL, whatever the letter case. Null if there is none.
[[nodiscard]] const CatalogEntry* find_ignoring_case(EntryKind kind, std::string_view name);

}  // namespace interleave::language
