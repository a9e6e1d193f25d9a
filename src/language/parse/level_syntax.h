// A whole level as it was written: all that parsing hands to binding.
#pragma once
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/catalog.h"
#include "src/language/parse/syntax.h"

namespace interleave::language {

// All views here are into the source.
struct HeaderLine {
    std::string_view key;                 // all of the line, if it has no colon
    const CatalogEntry* entry = nullptr;  // null for an unknown key
    bool has_colon = false;
    std::vector<std::string_view> value;  // a piece for each line that it is on

    [[nodiscard]] bool holds_prose() const { return entry == nullptr || entry->signature.ends_with("text"); }
};

enum class SectionKind : std::uint8_t { global, thread, finally, invariant };

struct ParsedSection {
    SectionKind kind = SectionKind::thread;
    std::string_view name;
    Span heading;
    Node count;  // absent unless it is NAME[n]
    Node code;   // a block of declarations, of statements or of conditions
};

struct LevelSyntax {
    std::vector<HeaderLine> headers;
    std::vector<ParsedSection> sections;
};

// A `-D NAME=VALUE`.
struct Definition {
    std::string name;
    std::unique_ptr<const Source> text;  // that `value` views; its name is the option as it was given
    Node value;
};

}  // namespace interleave::language
