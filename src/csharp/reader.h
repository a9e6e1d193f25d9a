// The parser's place among the tokens, and the nodes that it makes of them.
#pragma once
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "src/csharp/parse.h"
#include "src/csharp/pieces.h"
#include "src/csharp/token.h"

namespace interleave::csharp {

using Nodes = std::vector<const Node*>;

// What the code around the current token changes, or learns, of how it is read.
struct Surroundings {
    bool in_query = false;      // so `select` and its like end an expression
    bool awaits_colon = false;  // so `a?[i] :` may be an index
    bool has_yield = false;
    bool has_field_keyword = false;
};

class Reader {
public:
    Reader(FileSyntax& syntax, Dialect dialect_of_file, const Piece& piece);

    // Past the end, each token is the end.
    [[nodiscard]] const Token& token(TokenIndex index) const { return tokens_.list[std::min(index, last_)]; }
    [[nodiscard]] const Token& peek(TokenIndex ahead = 0) const { return token(index_ + ahead); }
    [[nodiscard]] std::uint32_t end_offset() const { return tokens_.end_offset; }
    [[nodiscard]] TokenIndex index() const { return index_; }
    [[nodiscard]] bool at(std::string_view spelling) const { return peek().is(spelling); }
    [[nodiscard]] bool at(TokenKind kind) const { return peek().kind == kind; }
    // Whether nothing is between this token and the next.
    [[nodiscard]] bool touches_next(TokenIndex index) const {
        return token(index).span.end == token(index + 1).span.begin;
    }

    const Token& take() { return token(index_++); }
    void skip(TokenIndex count) { index_ += count; }
    bool accept(std::string_view spelling) {
        if (!at(spelling)) return false;
        ++index_;
        return true;
    }
    void expect(std::string_view spelling) {
        if (!accept(spelling)) fail_missing(spelling);
    }
    const Token& expect_identifier(std::string_view what = "a name");
    // Takes the `}` that closes the `{` at `opening`, if it is next.
    bool accept_closing_brace(TokenIndex opening);
    // Takes a literal.
    std::u16string take_value() { return std::move(tokens_.values[take().link]); }

    [[nodiscard]] Place place_of(const Token& token) const { return {&file.source, token.span}; }
    // From the token at `start` to the last one that was taken.
    [[nodiscard]] Place place_from(TokenIndex start) const;
    Node* make(Kind kind, TokenIndex start, Nodes parts = {}, std::string_view text = {});
    Node* make_function(Kind kind, TokenIndex start, const MemberSyntax& function);
    Node* make_left_out(TokenIndex start, std::string_view what) { return make(Kind::left_out, start, {}, what); }

    [[noreturn]] void fail(Span span, std::string cause) const;
    [[noreturn]] void fail_expected(std::string_view what) const;
    [[noreturn]] void fail_too_deep(Span span) const;

    // One level of the parser's recursion.
    class Nesting {
    public:
        explicit Nesting(Reader& reader);
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --reader_.depth_; }

    private:
        Reader& reader_;
    };

    FileSyntax& file;
    const Dialect dialect;
    Surroundings surroundings;
    // For a `<` or `(` that was tried as part of a type, where that part ends. It keeps looking ahead linear.
    std::vector<TokenIndex> known_ends;

private:
    [[noreturn]] void fail_missing(std::string_view spelling) const;
    void put_above(Node& node, const Node* part) const;

    Tokens tokens_;
    TokenIndex last_ = 0;
    TokenIndex index_ = 0;
    int depth_ = 0;
};

}  // namespace interleave::csharp
