// Walks over one section's tokens, builds nodes within the limits, and words syntax errors.
#pragma once
#include <span>
#include <string>
#include <utility>

#include "src/language/parse/lexer.h"
#include "src/language/parse/syntax.h"

namespace interleave::language {

// Throws InputError at the first token that no level may hold.
void refuse_foreign_tokens(const Source& source, std::span<const Token> tokens);

class TokenReader {
public:
    // `nodes` counts those of the whole file.
    TokenReader(const Source& source, std::span<const Token> tokens, int& nodes);

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
    [[nodiscard]] bool at(std::string_view text, std::size_t ahead = 0) const { return peek(ahead).text == text; }
    [[nodiscard]] bool at(TokenKind kind, std::size_t ahead = 0) const { return peek(ahead).kind == kind; }
    std::string_view take();
    bool accept(std::string_view text);
    void expect(std::string_view text);
    std::string_view expect_name(std::string_view role);
    // Takes the `}` if it is next, and refuses the end of the section.
    bool closes(const Node& opened);

    [[noreturn]] void refuse(const std::string& cause) const;
    [[noreturn]] void refuse(Span span, const std::string& cause) const;
    [[noreturn]] void refuse_as_not(std::string_view expected) const;
    [[noreturn]] void refuse_lambda() const;
    // A syntax error is blamed on this token if it is C# that levels leave out, or a misspelt keyword.
    void begin_statement() { statement_start_ = next_; }

    // A node that starts at the next token, which is also its word.
    [[nodiscard]] Node open(NodeKind kind) const;
    // A node that starts with its first child, and whose word is the next token.
    [[nodiscard]] Node open_around(NodeKind kind, Node first) const;
    // Ends the node at the token just taken.
    [[nodiscard]] Node close(Node node);
    void set_word(Node& node, std::string_view word) const;
    // Makes the word all that has been taken since `begin`.
    void set_word_from(Node& node, std::uint32_t begin) const;
    [[nodiscard]] std::uint32_t offset() const { return source_.span_of(peek().text).begin; }
    [[nodiscard]] std::uint32_t end_of_taken() const;
    [[nodiscard]] int nodes() const { return nodes_; }

private:
    void blame_first_word() const;

    const Source& source_;
    std::span<const Token> tokens_;
    Token end_;
    std::size_t next_ = 0;
    std::size_t statement_start_ = 0;
    int& nodes_;
};

// Counts one level of nesting for as long as it lives.
class Nested {
public:
    Nested(const TokenReader& reader, int& depth, std::string_view what);
    ~Nested() { --depth_; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

private:
    int& depth_;
};

}  // namespace interleave::language
