// Cuts lines of code into tokens. It refuses nothing: what it can't read becomes a token that says so.
#pragma once
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace interleave::language {

enum class TokenKind : std::uint8_t {
    name,
    keyword,
    number,
    punctuation,
    text,         // "a", or $"a" with no hole
    text_head,    // $"a{
    text_middle,  // }b{
    text_tail,    // }c"
    comment,      // one line of it
    unclosed_text,
    invalid,
    end,
};

struct Token {
    TokenKind kind = TokenKind::end;
    std::string_view text;  // a view into the source
};

// Where the first line ends, by one of the characters that C# counts as a line end and the file's lines don't.
// The text's size if there is none.
[[nodiscard]] std::size_t end_of_hidden_line(std::string_view text);

class Lexer {
public:
    void read_line(std::string_view line, std::vector<Token>& tokens);
    // The `/*` of a comment that the lines so far have left open.
    [[nodiscard]] std::optional<std::string_view> open_comment() const { return open_comment_; }

private:
    Token read_token(std::string_view rest);
    Token read_block_comment(std::string_view rest, std::size_t from);
    Token read_text(std::string_view rest);
    Token read_punctuation(std::string_view rest);

    std::optional<std::string_view> open_comment_;
    std::vector<int> holes_;  // for each open hole of a $"...", the braces that are open in it
};

}  // namespace interleave::language
