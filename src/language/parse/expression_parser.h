// Parses expressions and types.
#pragma once
#include "src/language/parse/token_reader.h"

namespace interleave::language {

class ExpressionParser {
public:
    explicit ExpressionParser(TokenReader& reader) : in_(reader) {}

    Node expression();
    // An expression, or a list in braces.
    Node initializer();
    Node type();
    // Adds `(a, ref b, ...)` to the node's children.
    void arguments(Node& into);
    // Whether a type comes next, and then a name.
    [[nodiscard]] bool at_declaration() const;

private:
    Node assignment();
    Node conditional();
    Node chain(int least_precedence);
    Node unary();
    Node postfix();
    Node primary();
    Node parenthesized();
    Node interpolation();
    Node argument();
    Node creation();
    Node array_creation(Node node);
    Node braced_list();
    Node element_type();
    Node leaf(NodeKind kind);
    [[nodiscard]] bool at_cast() const;
    [[nodiscard]] bool at_type_keyword(std::size_t ahead = 0) const;

    TokenReader& in_;
    int depth_ = 0;
    int nodes_before_ = 0;  // the expression that is being read
};

}  // namespace interleave::language
