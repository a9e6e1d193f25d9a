// Parses the operators of expressions, from assignment down to the prefixes.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

OperatorToken greater_operator_at(const Reader& in, TokenIndex index) {
    TokenIndex arrows = 1;
    while (arrows < 3 && in.touches_next(index + arrows - 1) && in.token(index + arrows).is(">")) ++arrows;
    const bool has_equals = in.touches_next(index + arrows - 1) && in.token(index + arrows).is("=");
    const TokenIndex length = arrows + (has_equals ? 1 : 0);
    const std::string_view text(in.token(index).text.data(), length);
    if (arrows == 1) return {text, length, Precedence::relational};
    return {text, length, has_equals ? Precedence::none : Precedence::shift, has_equals};
}

Precedence precedence_of(std::string_view symbol) {
    const bool is_single = symbol.size() == 1;
    switch (symbol[0]) {
        case '?': return is_single ? Precedence::none : Precedence::coalescing;
        case '|': return is_single ? Precedence::bitwise_or : Precedence::conditional_or;
        case '&': return is_single ? Precedence::bitwise_and : Precedence::conditional_and;
        case '^': return Precedence::bitwise_xor;
        case '=':
        case '!': return symbol.ends_with('=') ? Precedence::equality : Precedence::none;
        case '<': return symbol == "<<" ? Precedence::shift : Precedence::relational;
        case '+':
        case '-': return is_single ? Precedence::additive : Precedence::none;
        case '*':
        case '/':
        case '%': return Precedence::multiplicative;
        default: return Precedence::none;
    }
}

const Node* parse_unary(Reader& in);

const Node* parse_inner_unary(Reader& in) {
    const Reader::Nesting nesting(in);
    return parse_unary(in);
}

const Node* parse_unary(Reader& in) {
    const TokenIndex start = in.index();
    const Token& first = in.peek();
    if (first.kind == TokenKind::symbol) {
        if (first.is_any_of("+-!~^") || first.is("++") || first.is("--")) {
            in.take();
            return in.make(Kind::unary, start, {parse_inner_unary(in)}, first.text);
        }
        if (first.is_any_of("&*")) {
            in.take();
            parse_inner_unary(in);
            return in.make_left_out(start, "a pointer");
        }
        if (at_cast(in)) {
            in.take();
            const Node* type = parse_type(in);
            in.expect(")");
            return in.make(Kind::cast, start, {type, parse_inner_unary(in)});
        }
    } else if (at_await(in)) {
        in.take();
        return in.make(Kind::await_value, start, {parse_inner_unary(in)});
    } else if (in.accept("throw")) {
        const Reader::Nesting nesting(in);
        return in.make(Kind::throw_value, start, {parse_binary(in, Precedence::coalescing)});
    }
    return parse_postfix(in);
}

const Node* parse_range(Reader& in) {
    const TokenIndex start = in.index();
    const Node* from = in.at("..") ? nullptr : parse_unary(in);
    if (!in.accept("..")) return from;
    return in.make(Kind::range, start, {from, starts_expression(in.peek()) ? parse_inner_unary(in) : nullptr});
}

const Node* parse_switch_arms(Reader& in, const Node* operand, TokenIndex start) {
    Nodes parts = {operand};
    in.expect("{");
    while (!in.at("}")) {
        const TokenIndex arm = in.index();
        const Node* pattern = parse_pattern(in);
        const Node* guard = in.accept("when") ? parse_guard(in) : nullptr;
        in.expect("=>");
        parts.push_back(in.make(Kind::arm, arm, {pattern, guard, parse_expression(in)}));
        if (!in.accept(",")) break;
    }
    in.expect("}");
    return in.make(Kind::switch_expression, start, std::move(parts));
}

const Node* parse_conditional(Reader& in, const Node* (*parse_else)(Reader&)) {
    const TokenIndex start = in.index();
    const Node* test = parse_binary(in, Precedence::coalescing);
    if (!in.accept("?")) return test;
    const bool awaited_colon = std::exchange(in.surroundings.awaits_colon, true);
    const Node* then = parse_expression(in);
    in.surroundings.awaits_colon = awaited_colon;
    if (in.at(TokenKind::hole_end))
        in.fail(in.peek().span, "inside a string, a conditional needs parentheses around it");
    in.expect(":");
    return in.make(Kind::conditional, start, {test, then, parse_else(in)});
}

}  // namespace

OperatorToken operator_at(const Reader& in, TokenIndex index) {
    const Token& token = in.token(index);
    if (token.is("is") || token.is("as")) return {token.text, 1, Precedence::relational};
    if (token.kind != TokenKind::symbol) return {};
    if (token.is(">")) return greater_operator_at(in, index);
    const bool assigns = token.text.back() == '=' && !token.is("==") && !token.is("!=") && !token.is("<=");
    return {token.text, 1, assigns ? Precedence::none : precedence_of(token.text), assigns};
}

const Node* parse_expression(Reader& in) {
    const Reader::Nesting nesting(in);
    const TokenIndex start = in.index();
    if (at_lambda(in)) return parse_lambda(in);
    if (in.accept("ref")) return in.make(Kind::ref_value, start, {parse_expression(in)});
    const Node* target = parse_conditional(in, parse_expression);
    const OperatorToken assignment = operator_at(in, in.index());
    if (!assignment.assigns) return target;
    in.skip(assignment.length);
    return in.make(Kind::assignment, start, {target, parse_expression(in)}, assignment.text);
}

const Node* parse_guard(Reader& in) {
    const Reader::Nesting nesting(in);
    return parse_conditional(in, parse_guard);
}

const Node* parse_binary(Reader& in, Precedence loosest) {
    const TokenIndex start = in.index();
    const Node* left = parse_range(in);
    while (true) {
        if (in.at("switch") && !in.peek(1).is("(")) {
            in.take();
            left = parse_switch_arms(in, left, start);
            continue;
        }
        if (in.at("with") && in.peek(1).is("{")) {
            in.take();
            left = in.make(Kind::with, start, {left, parse_object_initializer(in)});
            continue;
        }
        const OperatorToken next = operator_at(in, in.index());
        if (next.precedence < loosest) return left;
        in.skip(next.length);
        const Reader::Nesting nesting(in);
        if (next.text == "is") {
            left = in.make(Kind::is_pattern, start, {left, parse_pattern(in, Precedence::shift)});
        } else if (next.text == "as") {
            left = in.make(Kind::as_type, start, {left, parse_type(in, TypeUse::tested)});
        } else {
            // Only `??` groups from the right.
            const int tighter = next.precedence == Precedence::coalescing ? 0 : 1;
            const Node* right = parse_binary(in, static_cast<Precedence>(static_cast<int>(next.precedence) + tighter));
            left = in.make(Kind::binary, start, {left, right}, next.text);
        }
    }
}

}  // namespace interleave::csharp
