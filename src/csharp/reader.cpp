// The parser's place among the tokens, and the nodes that it makes of them.
#include "src/csharp/reader.h"

#include <utility>

#include "src/csharp/lexer.h"
#include "src/csharp/limits.h"
#include "src/language/wording.h"

namespace interleave::csharp {

Reader::Reader(FileSyntax& syntax, Dialect dialect_of_file, const Piece& piece)
    : file(syntax),
      dialect(dialect_of_file),
      tokens_(lex(syntax, piece)),
      last_(static_cast<TokenIndex>(tokens_.list.size() - 1)) {
    known_ends.resize(tokens_.list.size());
}

const Token& Reader::expect_identifier(std::string_view what) {
    if (at(TokenKind::keyword) || at(TokenKind::type_keyword)) {
        fail(peek().span, "expected " + std::string(what) + ", but " + in_ticks(peek().text) + " is a keyword");
    }
    if (!at(TokenKind::identifier)) fail_expected(what);
    return take();
}

bool Reader::accept_closing_brace(TokenIndex opening) {
    if (at(TokenKind::end)) fail(token(opening).span, "this `{` has no `}`");
    return accept("}");
}

Place Reader::place_from(TokenIndex start) const {
    const std::uint32_t begin = token(start).span.begin;
    return {&file.source, {begin, index_ > start ? token(index_ - 1).span.end : begin}};
}

Node* Reader::make(Kind kind, TokenIndex start, Nodes parts, std::string_view text) {
    Node& node = file.nodes.emplace_back();
    node.kind = kind;
    node.place = place_from(start);
    node.text = text;
    node.parts = std::move(parts);
    for (const Node* part : node.parts) put_above(node, part);
    return &node;
}

Node* Reader::make_function(Kind kind, TokenIndex start, const MemberSyntax& function) {
    Node* node = make(kind, start);
    node->function = &function;
    put_above(*node, function.body);
    put_above(*node, function.type);
    for (const ParameterSyntax& parameter : function.parameters) {
        put_above(*node, parameter.type);
        put_above(*node, parameter.default_value);
    }
    return node;
}

void Reader::put_above(Node& node, const Node* part) const {
    if (part == nullptr || part->height < node.height) return;
    if (part->height >= max_nesting) fail_too_deep(node.place.span);
    node.height = static_cast<std::uint16_t>(part->height + 1);
}

void Reader::fail(Span span, std::string cause) const {
    throw InputError(file.source, span, std::move(cause));
}

void Reader::fail_expected(std::string_view what) const {
    std::string found = in_ticks(file.source.slice(peek().span));
    if (at(TokenKind::end)) found = "the end of the code";
    if (at(TokenKind::string) || at(TokenKind::interpolation_start)) found = "a string";
    fail(peek().span, "expected " + std::string(what) + ", but found " + found);
}

void Reader::fail_missing(std::string_view spelling) const {
    // What is missing from the end of a line is shown there, and not at the next line's first word.
    const std::uint32_t end = token(index_ - 1).span.end;
    if (index_ > 0 && file.source.slice({end, peek().span.begin}).find('\n') != std::string_view::npos) {
        fail({end, end}, "expected " + in_ticks(spelling) + " here");
    }
    fail_expected(in_ticks(spelling));
}

void Reader::fail_too_deep(Span span) const {
    fail(span,
         past_limit("the nesting of this code", max_nesting) + "; each operator, call or `else if` of a chain counts");
}

Reader::Nesting::Nesting(Reader& reader) : reader_(reader) {
    if (reader.depth_ >= max_nesting) reader.fail_too_deep(reader.peek().span);
    ++reader.depth_;
}

}  // namespace interleave::csharp
