// Parses patterns.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

const Node* parse_optional_designation(Reader& in) {
    return is_plain_identifier(in, in.index()) ? parse_designation(in) : nullptr;
}

const Node* parse_pattern_list(Reader& in, std::string_view closing, const Node* (*parse_item)(Reader&)) {
    const TokenIndex start = in.index();
    in.take();
    Nodes items;
    while (!in.at(closing)) {
        items.push_back(parse_item(in));
        if (!in.accept(",")) break;
    }
    in.expect(closing);
    return in.make(Kind::list, start, std::move(items));
}

const Node* parse_positional_subpattern(Reader& in) {
    const TokenIndex start = in.index();
    std::string_view name;
    if (in.peek().is_identifier() && in.peek(1).is(":")) {
        name = in.peek().text;
        in.skip(2);
    }
    return in.make(Kind::argument, start, {parse_pattern(in)}, name);
}

const Node* parse_property_subpattern(Reader& in) {
    const TokenIndex start = in.index();
    const Node* path = in.make(Kind::name, start, {}, in.expect_identifier("the name of a property").text);
    while (in.accept(".")) path = in.make(Kind::member, start, {path}, in.expect_identifier().text);
    in.expect(":");
    return in.make(Kind::subpattern, start, {path, parse_pattern(in)});
}

const Node* parse_list_subpattern(Reader& in) {
    const TokenIndex start = in.index();
    if (!in.accept("..")) return parse_pattern(in);
    return in.make(Kind::slice_pattern, start, {in.peek().is_any_of(",]") ? nullptr : parse_pattern(in)});
}

const Node* parse_recursive_pattern(Reader& in, const Node* type, TokenIndex start) {
    const Node* positional = in.at("(") ? parse_pattern_list(in, ")", parse_positional_subpattern) : nullptr;
    const Node* properties = in.at("{") ? parse_pattern_list(in, "}", parse_property_subpattern) : nullptr;
    const Node* designation = parse_optional_designation(in);
    const bool only_groups = type == nullptr && properties == nullptr && designation == nullptr &&
                             positional->parts.size() == 1 && positional->parts[0]->text.empty();
    if (only_groups) return positional->parts[0]->parts[0];
    return in.make(Kind::recursive_pattern, start, {type, positional, properties, designation});
}

// Whether the type that ends at `end` can be no constant. A bare name is left for the binder to decide.
bool is_surely_type(const Reader& in, TokenIndex end) {
    if (in.at("nameof") && in.peek(1).is("(")) return false;
    const Token& next = in.token(end);
    if (next.is_any_of("({") || is_plain_identifier(in, end)) return true;
    return !next.is(".") && (!in.token(end - 1).is_identifier() || in.at("nint") || in.at("nuint"));
}

const Node* parse_primary_pattern(Reader& in, Precedence loosest) {
    const TokenIndex start = in.index();
    if (in.at("{")) return parse_recursive_pattern(in, nullptr, start);
    if (in.at("[")) {
        return in.make(Kind::list_pattern, start,
                       {parse_pattern_list(in, "]", parse_list_subpattern), parse_optional_designation(in)});
    }
    if (const OperatorToken relation = operator_at(in, start);
        relation.precedence == Precedence::relational && in.at(TokenKind::symbol)) {
        in.skip(relation.length);
        return in.make(Kind::relational_pattern, start, {parse_binary(in, Precedence::shift)}, relation.text);
    }
    if (in.at("var") && (in.peek(1).is("(") || is_plain_identifier(in, start + 1))) {
        return in.make(Kind::type_pattern, start, {parse_type(in), parse_designation(in)});
    }
    const TokenIndex end = end_of_type(in, start, TypeUse::tested);
    if (in.at("(") && end <= in.peek().link) {
        const bool is_constant = at_cast(in) || operator_at(in, in.peek().link).precedence >= loosest;
        return is_constant ? parse_binary(in, loosest) : parse_recursive_pattern(in, nullptr, start);
    }
    if (end == 0 || !is_surely_type(in, end)) {
        if (!starts_expression(in.peek())) in.fail_expected("a pattern");
        return parse_binary(in, loosest);
    }
    const Node* type = parse_type(in, TypeUse::tested);
    if (in.peek().is_any_of("({")) return parse_recursive_pattern(in, type, start);
    return in.make(Kind::type_pattern, start, {type, parse_optional_designation(in)});
}

const Node* parse_negated_pattern(Reader& in, Precedence loosest) {
    const Reader::Nesting nesting(in);
    const TokenIndex start = in.index();
    if (!in.accept("not")) return parse_primary_pattern(in, loosest);
    return in.make(Kind::not_pattern, start, {parse_negated_pattern(in, loosest)});
}

const Node* parse_conjunctive_pattern(Reader& in, Precedence loosest) {
    const TokenIndex start = in.index();
    const Node* left = parse_negated_pattern(in, loosest);
    while (in.accept("and")) left = in.make(Kind::and_pattern, start, {left, parse_negated_pattern(in, loosest)});
    return left;
}

}  // namespace

const Node* parse_pattern(Reader& in, Precedence loosest) {
    const TokenIndex start = in.index();
    const Node* left = parse_conjunctive_pattern(in, loosest);
    while (in.accept("or")) left = in.make(Kind::or_pattern, start, {left, parse_conjunctive_pattern(in, loosest)});
    return left;
}

const Node* parse_designation(Reader& in) {
    const Reader::Nesting nesting(in);
    const TokenIndex start = in.index();
    if (in.at("(")) return parse_pattern_list(in, ")", parse_designation);
    return in.make(Kind::designation, start, {}, in.expect_identifier().text);
}

}  // namespace interleave::csharp
