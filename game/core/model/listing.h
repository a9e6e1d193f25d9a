// A level's text as coloured lines.
#pragma once
#include <string>
#include <string_view>
#include <vector>

#include "game/api/common.h"
#include "src/language/highlight.h"
#include "src/language/program.h"

namespace interleave::game {

struct Token {
    Span span;
    api::TokenKind kind = api::TokenKind::plain;
    const CatalogEntry* entry = nullptr;
    bool is_tool =
        false;  // in C#, a word that a hint may name: a modifier, or a type or member that the file only uses
};

// The text need not be a valid level.
class Listing {
public:
    // With the program, its own names get their colours too.
    explicit Listing(Source source, const Program* program = nullptr);
    // Of another language. The pieces are in order, and each lies within a line.
    Listing(Source source, const std::vector<Token>& pieces, Span code);

    [[nodiscard]] const Source& source() const { return source_; }
    // They cover the line, white space included.
    [[nodiscard]] const std::vector<Token>& tokens(int line) const { return lines_[line - 1]; }
    [[nodiscard]] int line_of(Span span) const { return source_.position(span.begin).line; }
    [[nodiscard]] int last_line_of(Span span) const;
    // Without the blank lines at either end.
    [[nodiscard]] std::vector<int> lines_in(Span span) const;
    [[nodiscard]] bool is_comment(int line) const;

    // All that follows the headers.
    [[nodiscard]] Span code() const { return code_; }
    // The key of the first header so named; empty if there is none.
    [[nodiscard]] Span header(std::string_view name) const;

private:
    void lay_out(const std::vector<Token>& pieces);

    Source source_;
    std::vector<std::vector<Token>> lines_;
    Span code_;
};

}  // namespace interleave::game
