// Parses statements.
#pragma once
#include "src/language/parse/expression_parser.h"

namespace interleave::language {

class StatementParser {
public:
    StatementParser(TokenReader& reader, ExpressionParser& expressions) : in_(reader), expressions_(expressions) {}

    Node statement();
    Node block();
    // `throw new X(...)`, without the semicolon.
    Node throw_clause();
    // The modifiers and type of a declaration or a method, as a declaration that is still open.
    Node declaration_start();
    // Its variables, without the semicolon.
    void declarators(Node& declaration);
    [[nodiscard]] bool at_modifier(std::size_t ahead = 0) const;

private:
    Node simple_statement();
    Node ended(Node node);
    Node embedded();
    Node local_declaration();
    Node evaluation();
    Node headed(NodeKind kind);
    Node headed_with_body(NodeKind kind);
    Node if_chain();
    Node switch_on();
    Node case_label();
    Node do_loop();
    Node for_loop();
    Node try_finally();
    Node atomic();
    void refuse_misplaced_keyword() const;

    TokenReader& in_;
    ExpressionParser& expressions_;
    int depth_ = 0;
};

}  // namespace interleave::language
