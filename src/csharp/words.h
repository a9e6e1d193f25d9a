// Keywords, identifiers and numbers: the tokens that are made of letters and digits.
#pragma once
#include <cstdint>

#include "src/csharp/syntax.h"
#include "src/csharp/token.h"

namespace interleave::csharp {

// The token's text is empty if no word starts at `offset`.
[[nodiscard]] Token lex_word(FileSyntax& file, std::uint32_t offset);
// A digit, or a point and a digit, is at `offset`.
[[nodiscard]] Token lex_number(const Source& source, std::uint32_t offset);

[[nodiscard]] constexpr bool is_decimal_digit(char c) {
    return c >= '0' && c <= '9';
}

}  // namespace interleave::csharp
