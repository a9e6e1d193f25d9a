// Parses primary expressions, and the calls, members and indexes after them.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

const Node* parse_literal(Reader& in, Kind kind) {
    const TokenIndex start = in.index();
    std::u16string value = in.take_value();
    Node* node = in.make(kind, start);
    node->value = std::move(value);
    return node;
}

const Node* parse_interpolation(Reader& in) {
    const TokenIndex start = in.index();
    in.take();
    Nodes parts;
    while (true) {
        const Node* piece = parse_literal(in, Kind::string_literal);
        if (!piece->value.empty()) parts.push_back(piece);
        const TokenIndex opening = in.index();
        if (in.take().kind == TokenKind::interpolation_end)
            return in.make(Kind::interpolation, start, std::move(parts));
        const Node* value = parse_expression(in);
        const Node* alignment = in.accept(",") ? parse_expression(in) : nullptr;
        if (!in.at(TokenKind::hole_end)) in.fail_expected("`}`");
        std::u16string format = in.take_value();
        Node* hole = in.make(Kind::hole, opening, {value, alignment});
        hole->value = std::move(format);
        parts.push_back(hole);
    }
}

std::string_view parse_argument_name(Reader& in) {
    if (!in.peek().is_identifier() || !in.peek(1).is(":")) return {};
    const std::string_view name = in.take().text;
    in.take();
    return name;
}

bool at_var_with_parentheses(const Reader& in) {
    return in.at("var") && in.peek(1).is("(");
}

const Node* parse_declaration_expression(Reader& in) {
    const TokenIndex start = in.index();
    return in.make(Kind::declaration, start, {parse_type(in), parse_designation(in)});
}

const Node* parse_argument(Reader& in) {
    const TokenIndex start = in.index();
    const std::string_view name = parse_argument_name(in);
    Modifiers modifiers = 0;
    if (in.at(TokenKind::keyword) && !at_lambda(in)) {
        modifiers = in.accept("ref")   ? ref_modifier
                    : in.accept("out") ? out_modifier
                    : in.accept("in")  ? in_modifier
                                       : Modifier{};
    }
    bool declares = false;
    if (modifiers == out_modifier) {
        if (at_scoped(in)) in.take();
        const TokenIndex end = end_of_typed_name(in, in.index());
        declares = end != 0 && in.token(end).is_any_of(",)]");
    }
    Node* argument =
        in.make(Kind::argument, start, {declares ? parse_declaration_expression(in) : parse_expression(in)}, name);
    argument->modifiers = modifiers;
    return argument;
}

const Node* parse_parenthesised(Reader& in, const Node* (*parse_element)(Reader&)) {
    const TokenIndex start = in.index();
    in.take();
    const bool awaited_colon = std::exchange(in.surroundings.awaits_colon, false);
    Nodes elements;
    const Node* value = nullptr;
    do {
        const TokenIndex element = in.index();
        const std::string_view name = parse_argument_name(in);
        value = parse_element(in);
        if (elements.empty() && name.empty() && !in.at(",")) break;
        elements.push_back(in.make(Kind::argument, element, {value}, name));
    } while (in.accept(","));
    if (elements.size() == 1) in.fail_expected("`,` and a second element of the tuple");
    in.expect(")");
    in.surroundings.awaits_colon = awaited_colon;
    return elements.empty() ? value : in.make(Kind::tuple, start, std::move(elements));
}

// A name, or with `left` a member of it.
const Node* parse_simple_name(Reader& in, const Node* left, TokenIndex start) {
    const Token& name = in.expect_identifier();
    Nodes parts;
    if (left != nullptr) parts.push_back(left);
    if (in.at("<") && at_type_arguments_of_value(in)) parse_type_arguments(in, parts);
    Node* node = in.make(left != nullptr ? Kind::member : Kind::name, start, std::move(parts), name.text);
    node->number = left == nullptr && name.is_escaped ? 1 : 0;
    return node;
}

bool at_anonymous_method(const Reader& in) {
    TokenIndex ahead = 0;
    while (ahead < 2 && (in.peek(ahead).is("static") || in.peek(ahead).is("async"))) ++ahead;
    return in.peek(ahead).is("delegate");
}

const Node* parse_identifier_operand(Reader& in) {
    const TokenIndex start = in.index();
    if (at_var_with_parentheses(in) && in.token(in.peek(1).link).is("=")) return parse_declaration_expression(in);
    if (in.at("async") && at_anonymous_method(in)) return parse_anonymous_method(in);
    if (at_query(in)) return parse_query(in);
    if (in.peek(1).is("::")) {
        const Token& alias = in.take();
        const Node* left =
            alias.is("global") ? in.make(Kind::global_alias, start) : in.make(Kind::name, start, {}, alias.text);
        in.take();
        return parse_simple_name(in, left, start);
    }
    if ((in.at("nint") || in.at("nuint")) && in.peek(1).is("."))
        return in.make(Kind::keyword_type, start, {}, in.take().text);
    if (in.at("__refvalue") && in.peek(1).is("(")) {
        in.skip(in.peek(1).link - start);
        return in.make_left_out(start, "`__refvalue`");
    }
    in.surroundings.has_field_keyword |= in.at("field");
    return parse_simple_name(in, nullptr, start);
}

const Node* parse_type_in_parentheses(Reader& in) {
    in.expect("(");
    const Node* type = parse_type(in);
    in.expect(")");
    return type;
}

const Node* parse_keyword_operand(Reader& in) {
    const TokenIndex start = in.index();
    if (in.at("new")) return parse_new(in);
    if (in.accept("null")) return in.make(Kind::null_literal, start);
    if (in.accept("true")) return in.make(Kind::true_literal, start);
    if (in.accept("false")) return in.make(Kind::false_literal, start);
    if (in.accept("this")) return in.make(Kind::this_value, start);
    if (in.accept("base")) return in.make(Kind::base_value, start);
    if (in.accept("default"))
        return in.make(Kind::default_value, start, {in.at("(") ? parse_type_in_parentheses(in) : nullptr});
    if (in.accept("typeof")) return in.make(Kind::type_of, start, {parse_type_in_parentheses(in)});
    if (in.accept("sizeof")) return in.make(Kind::size_of, start, {parse_type_in_parentheses(in)});
    if (in.at("checked") || in.at("unchecked")) {
        const std::string_view keyword = in.take().text;
        in.expect("(");
        const Node* operand = parse_expression(in);
        in.expect(")");
        return in.make(Kind::checked_value, start, {operand}, keyword);
    }
    if (in.at("stackalloc")) return parse_stackalloc(in);
    if (at_anonymous_method(in)) return parse_anonymous_method(in);
    in.fail_expected("an expression");
}

const Node* parse_primary(Reader& in) {
    const TokenIndex start = in.index();
    switch (in.peek().kind) {
        case TokenKind::identifier: return parse_identifier_operand(in);
        case TokenKind::keyword: return parse_keyword_operand(in);
        case TokenKind::number: return in.make(Kind::number_literal, start, {}, in.take().text);
        case TokenKind::string: return parse_literal(in, Kind::string_literal);
        case TokenKind::character: return parse_literal(in, Kind::char_literal);
        case TokenKind::interpolation_start: return parse_interpolation(in);
        case TokenKind::utf8_string: in.take(); return in.make_left_out(start, "a UTF-8 string, which is a span");
        case TokenKind::type_keyword:
            if (in.peek(1).is(".")) return in.make(Kind::keyword_type, start, {}, in.take().text);
            break;
        default: break;
    }
    if (in.at("[")) return parse_collection(in);
    if (!in.at("(")) in.fail_expected("an expression");
    return parse_parenthesised(in, in.token(in.peek().link).is("=") ? parse_deconstruction_target : parse_expression);
}

const Node* parse_chain(Reader& in, const Node* left, TokenIndex start);

const Node* parse_conditional_access(Reader& in, const Node* target, TokenIndex start) {
    const Reader::Nesting nesting(in);
    Node* receiver = in.make(Kind::conditional_receiver, start);
    in.take();
    const Node* rest = parse_chain(in, receiver, start);
    if (const OperatorToken assignment = operator_at(in, in.index()); assignment.assigns) {
        in.skip(assignment.length);
        rest = in.make(Kind::assignment, start, {rest, parse_expression(in)}, assignment.text);
    }
    return in.make(Kind::conditional_access, start, {target, rest});
}

const Node* parse_chain(Reader& in, const Node* left, TokenIndex start) {
    while (in.at(TokenKind::symbol)) {
        if (in.accept(".")) {
            left = parse_simple_name(in, left, start);
        } else if (in.at("(")) {
            left = in.make(Kind::call, start, parse_arguments(in, {left}));
        } else if (in.at("[")) {
            if (in.peek(1).is("]")) in.fail(in.peek(1).span, "expected an index, but found `]`");
            left = in.make(Kind::index, start, parse_arguments(in, {left}));
        } else if (in.at("++") || in.at("--")) {
            left = in.make(Kind::postfix, start, {left}, in.take().text);
        } else if (at_conditional_access(in)) {
            return parse_conditional_access(in, left, start);
        } else if (in.accept("->")) {
            parse_simple_name(in, left, start);
            left = in.make_left_out(start, "a pointer");
        } else if (!in.accept("!")) {
            break;
        }
    }
    return left;
}

}  // namespace

const Node* parse_postfix(Reader& in) {
    const TokenIndex start = in.index();
    return parse_chain(in, parse_primary(in), start);
}

Nodes parse_arguments(Reader& in, Nodes parts) {
    const bool is_index = in.accept("[");
    if (!is_index) in.expect("(");
    const std::string_view closing = is_index ? "]" : ")";
    if (in.accept(closing)) return parts;
    const bool awaited_colon = std::exchange(in.surroundings.awaits_colon, false);
    do {
        parts.push_back(parse_argument(in));
    } while (in.accept(","));
    in.surroundings.awaits_colon = awaited_colon;
    in.expect(closing);
    return parts;
}

const Node* parse_deconstruction_target(Reader& in) {
    const Reader::Nesting nesting(in);
    const auto ends_target = [&](TokenIndex i) {
        return i != 0 && (in.token(i).is_any_of(",)") || in.token(i).is("in"));
    };
    if (at_var_with_parentheses(in) || ends_target(end_of_typed_name(in, in.index())))
        return parse_declaration_expression(in);
    if (in.at("(") && ends_target(in.peek().link)) return parse_parenthesised(in, parse_deconstruction_target);
    return parse_expression(in);
}

}  // namespace interleave::csharp
