// Reads a part of a file as C#, for the sections of a level.
#include "src/csharp/pieces.h"

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

bool piece_goes_on(Reader& in) {
    if (in.at("}")) in.fail(in.peek().span, "this `}` has no `{`");
    return !in.at(TokenKind::end);
}

}  // namespace

std::uint32_t parse_members_in(FileSyntax& file, const Piece& piece, TypeSyntax& owner, NamespaceSyntax& space) {
    Reader in(file, Dialect::modelling, piece);
    parse_using_directives(in, space);
    while (piece_goes_on(in)) {
        if (!in.accept(";")) parse_member_or_type(in, owner);
    }
    return in.end_offset();
}

std::uint32_t parse_statements_in(FileSyntax& file, const Piece& piece, Nodes& statements) {
    Reader in(file, Dialect::modelling, piece);
    while (piece_goes_on(in)) statements.push_back(parse_statement(in));
    return in.end_offset();
}

const Node* parse_expression_in(FileSyntax& file, Span span) {
    Reader in(file, Dialect::modelling, {span});
    const Node* value = parse_expression(in);
    if (!in.at(TokenKind::end)) in.fail_expected("the end of the value");
    return value;
}

}  // namespace interleave::csharp
