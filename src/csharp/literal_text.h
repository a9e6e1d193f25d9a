// What the text between the quotes of a literal stands for.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/source.h"

namespace interleave::csharp {

enum class Quoting : std::uint8_t { regular, verbatim, raw };

// Removes the escape sequence that `text`, a view into the source, starts with.
[[nodiscard]] char32_t take_escape(const Source& source, std::string_view& text);

// If `has_holes`, a doubled brace stands for one.
[[nodiscard]] std::u16string literal_value(const Source& source, Span span, Quoting quoting, bool has_holes);

// The values of the pieces, between holes, of a raw string of several lines: they lose the first line, the last line,
// and the indentation of the closing quotes.
[[nodiscard]] std::vector<std::u16string> raw_block_values(const Source& source, const std::vector<Span>& pieces);

}  // namespace interleave::csharp
