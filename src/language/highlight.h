// Says what each piece of a level's text is, for colours and tooltips.
#pragma once
#include <cstdint>
#include <string_view>
#include <vector>

#include "src/language/catalog.h"
#include "src/language/source.h"

namespace interleave {

enum class HighlightKind : std::uint8_t {
    header_key,
    header_value,
    section,
    comment,
    keyword,
    type,
    builtin,
    constant,
    name,
    number,
    text,
    punctuation,
    invalid,
};

struct Highlight {
    Span span;  // never more than one line
    HighlightKind kind = HighlightKind::name;
    const CatalogEntry* entry = nullptr;  // what the word means, if it is one of the language's
};

// In order, without the white space between. The text need not be a valid level.
[[nodiscard]] std::vector<Highlight> highlight(const Source& source);
// "header-key", "keyword".
[[nodiscard]] std::string_view name_of(HighlightKind kind);

}  // namespace interleave
