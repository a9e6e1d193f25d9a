// The words, symbols and literals of a C# file.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/source.h"

namespace interleave::csharp {

enum class TokenKind : std::uint8_t {
    identifier,  // contextual keywords too
    keyword,
    type_keyword,
    symbol,  // each `>` is a token of its own, since `>>` and `>=` may close type arguments
    number,
    string,
    utf8_string,
    character,
    // An interpolated string is its start, then strings and holes, then its end.
    interpolation_start,
    interpolation_end,
    hole_start,
    hole_end,  // its value is the format
    end,
};

using TokenIndex = std::uint32_t;

struct Token {
    TokenKind kind = TokenKind::end;
    bool is_escaped = false;  // `@class` is never a keyword
    Span span;
    // For an opening bracket, the token after the one that closes it, or the end. For a literal, its value's index.
    std::uint32_t link = 0;
    std::string_view text;  // of a word, a symbol or a number

    [[nodiscard]] bool is(std::string_view spelling) const { return text == spelling && !is_escaped; }
    [[nodiscard]] bool is_identifier() const { return kind == TokenKind::identifier; }
    // Whether it is a symbol of one character, which is among these.
    [[nodiscard]] bool is_any_of(std::string_view symbols) const {
        return kind == TokenKind::symbol && text.size() == 1 && symbols.find(text[0]) != std::string_view::npos;
    }
};

struct Tokens {
    std::vector<Token> list;
    std::vector<std::u16string> values;
    std::uint32_t end_offset = 0;  // where the lexer stopped
};

}  // namespace interleave::csharp
