// The rules of the grammar that call each other across files. Each starts at the reader's current token.
#pragma once
#include <cstdint>
#include <vector>

#include "src/csharp/lookahead.h"
#include "src/csharp/reader.h"

namespace interleave::csharp {

// Of binary operators, from the loosest.
enum class Precedence : std::uint8_t {
    none,
    coalescing,
    conditional_or,
    conditional_and,
    bitwise_or,
    bitwise_xor,
    bitwise_and,
    equality,
    relational,
    shift,
    additive,
    multiplicative,
};

struct OperatorToken {
    std::string_view text;
    TokenIndex length = 0;  // in tokens
    Precedence precedence = Precedence::none;
    bool assigns = false;
};

// types.cpp
const Node* parse_type(Reader& in, TypeUse use = TypeUse::declared);
// A dotted name, which ends at the token `stop` if it gets that far.
const Node* parse_named_type(Reader& in, TokenIndex stop = 0);
// Appends them to `parts`.
void parse_type_arguments(Reader& in, Nodes& parts);
// Any `[]` and `[,]` after an element type that began at `start`.
const Node* parse_ranks(Reader& in, const Node* element, TokenIndex start);

// operators.cpp
// The binary or assignment operator at a token, which for `>>=` is several tokens.
[[nodiscard]] OperatorToken operator_at(const Reader& in, TokenIndex index);
const Node* parse_expression(Reader& in);
// The `=>` after it starts no lambda.
const Node* parse_guard(Reader& in);
const Node* parse_binary(Reader& in, Precedence loosest);

// operands.cpp
const Node* parse_postfix(Reader& in);
// From `(` or `[` to its partner. Appends them to `parts`.
Nodes parse_arguments(Reader& in, Nodes parts = {});
// What is left of `in` in a `foreach`, or one part of a tuple that is assigned to.
const Node* parse_deconstruction_target(Reader& in);

// creations.cpp
const Node* parse_new(Reader& in);
const Node* parse_stackalloc(Reader& in);
const Node* parse_collection(Reader& in);
const Node* parse_object_initializer(Reader& in);
// An expression, or the braces of an array.
const Node* parse_variable_initializer(Reader& in);

// queries.cpp
const Node* parse_query(Reader& in);

// patterns.cpp
// A constant in it holds no operator looser than `loosest`.
const Node* parse_pattern(Reader& in, Precedence loosest = Precedence::coalescing);
const Node* parse_designation(Reader& in);

// statements.cpp
const Node* parse_statement(Reader& in);
const Node* parse_block(Reader& in);

// functions.cpp
// One pair of brackets.
std::vector<Attribute> parse_attribute_section(Reader& in);
std::vector<Attribute> parse_attributes(Reader& in);
// From `(` or `[` to its partner.
std::vector<ParameterSyntax> parse_parameters(Reader& in);
// The parameter of an `extension` block, which needs no name.
std::vector<ParameterSyntax> parse_receiver(Reader& in);
std::vector<TypeParameterSyntax> parse_type_parameters(Reader& in);
void parse_constraints(Reader& in, std::vector<TypeParameterSyntax>& parameters);
// `ref` or `ref readonly` before a type, if it is there. The second is `ref` and `in` together.
Modifiers parse_ref_of_result(Reader& in);
// A block, `=> e;` or `;`.
void parse_body(Reader& in, MemberSyntax& function);
// From its type parameters to its end.
void parse_rest_of_method(Reader& in, MemberSyntax& method);
const Node* parse_lambda(Reader& in);
const Node* parse_anonymous_method(Reader& in);

// members.cpp
// The modifier of a type or a member that the token is, or 0.
[[nodiscard]] Modifiers modifier_at(const Reader& in, TokenIndex index);
// What every declaration starts with.
struct Heading {
    TokenIndex start = 0;
    std::vector<Attribute> attributes;
    Modifiers modifiers = 0;
};
Heading parse_heading(Reader& in);
// Any member but a type.
void parse_member(Reader& in, const Heading& heading, TypeSyntax& owner);

// declarations.cpp
void parse_using_directives(Reader& in, NamespaceSyntax& space);
void parse_member_or_type(Reader& in, TypeSyntax& owner);
void parse_compilation_unit(Reader& in);

}  // namespace interleave::csharp
