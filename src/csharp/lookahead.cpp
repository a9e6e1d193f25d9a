// Settles what C# leaves ambiguous by looking at the tokens ahead. Nothing is parsed twice.
#include "src/csharp/lookahead.h"

#include <initializer_list>

namespace interleave::csharp {
namespace {

constexpr TokenIndex known_to_be_none = ~TokenIndex{0};

bool is_among(const Token& token, std::initializer_list<std::string_view> spellings) {
    return std::any_of(spellings.begin(), spellings.end(), [&](std::string_view word) { return token.is(word); });
}

TokenIndex scan_type_arguments(Reader& in, TokenIndex start) {
    TokenIndex i = start + 1;
    while (in.token(i).is(",")) ++i;
    if (in.token(i).is(">")) return i + 1;
    for (i = start; (i = end_of_type(in, i + 1)) != 0;) {
        if (!in.token(i).is(",")) return in.token(i).is(">") ? i + 1 : 0;
    }
    return 0;
}

TokenIndex scan_tuple_type(Reader& in, TokenIndex start) {
    int elements = 1;
    for (TokenIndex i = start; (i = end_of_type(in, i + 1)) != 0; ++elements) {
        if (in.token(i).is_identifier()) ++i;
        if (!in.token(i).is(",")) return in.token(i).is(")") && elements > 1 ? i + 1 : 0;
    }
    return 0;
}

TokenIndex scan_once(Reader& in, TokenIndex start, TokenIndex (*scan)(Reader&, TokenIndex)) {
    if (in.known_ends[start] == 0) {
        const Reader::Nesting nesting(in);
        const TokenIndex end = scan(in, start);
        in.known_ends[start] = end == 0 ? known_to_be_none : end;
    }
    return in.known_ends[start] == known_to_be_none ? 0 : in.known_ends[start];
}

TokenIndex scan_function_pointer(Reader& in, TokenIndex start) {
    TokenIndex i = start + 2;
    if (in.token(i).is_identifier()) ++i;
    i = after_attributes(in, i);
    if (!in.token(i).is("<")) return 0;
    do {
        ++i;
        while (is_among(in.token(i), {"ref", "in", "out", "readonly"})) ++i;
        i = end_of_type(in, i);
    } while (i != 0 && in.token(i).is(","));
    return i != 0 && in.token(i).is(">") ? i + 1 : 0;
}

TokenIndex end_of_element_type(Reader& in, TokenIndex start) {
    const Token& first = in.token(start);
    if (first.kind == TokenKind::type_keyword) return start + 1;
    if (first.is("(")) return scan_once(in, start, scan_tuple_type);
    if (first.is("delegate") && in.token(start + 1).is("*")) return scan_once(in, start, scan_function_pointer);
    if (!first.is_identifier()) return 0;
    for (TokenIndex i = start + 1;; i += 2) {
        if (const TokenIndex end = end_of_type_arguments(in, i)) i = end;
        if (!(in.token(i).is(".") || in.token(i).is("::")) || !in.token(i + 1).is_identifier()) return i;
    }
}

bool starts_lambda_parameters(const Reader& in, TokenIndex i) {
    return in.token(i).is("(") && in.token(in.token(i).link).is("=>");
}

bool colon_follows(const Reader& in, TokenIndex i) {
    while (in.token(i).kind != TokenKind::end && !in.token(i).is_any_of(":,;)]}")) {
        i = in.token(i).is_any_of("([{") ? in.token(i).link : i + 1;
    }
    return in.token(i).is(":");
}

}  // namespace

TokenIndex end_of_type(Reader& in, TokenIndex start, TypeUse use) {
    TokenIndex i = end_of_element_type(in, start);
    while (i != 0 && in.token(i).kind == TokenKind::symbol) {
        if (marks_nullable(in, i, use) || (use == TypeUse::declared && in.token(i).is("*"))) {
            ++i;
        } else if (const TokenIndex end = end_of_rank(in, i)) {
            i = end;
        } else {
            break;
        }
    }
    return i;
}

TokenIndex end_of_type_arguments(Reader& in, TokenIndex start) {
    return in.token(start).is("<") ? scan_once(in, start, scan_type_arguments) : 0;
}

TokenIndex end_of_rank(const Reader& in, TokenIndex start) {
    if (!in.token(start).is("[")) return 0;
    TokenIndex i = start + 1;
    while (in.token(i).is(",")) ++i;
    return in.token(i).is("]") ? i + 1 : 0;
}

TokenIndex end_of_typed_name(Reader& in, TokenIndex start) {
    const TokenIndex end = end_of_type(in, start);
    return end != 0 && in.token(end).is_identifier() ? end + 1 : 0;
}

TokenIndex after_attributes(const Reader& in, TokenIndex start) {
    while (in.token(start).is("[")) start = in.token(start).link;
    return start;
}

bool marks_nullable(const Reader& in, TokenIndex index, TypeUse use) {
    if (!in.token(index).is("?") || in.token(index - 1).is("?")) return false;
    if (use == TypeUse::declared) return true;
    if (const TokenIndex end = end_of_rank(in, index + 1)) return !in.token(end).is(":") || in.touches_next(index);
    return !starts_expression(in.token(index + 1));
}

bool starts_expression(const Token& token) {
    switch (token.kind) {
        case TokenKind::keyword:
            return is_among(token, {"new", "this", "null", "true", "false", "default", "base", "typeof", "sizeof",
                                    "throw", "checked", "unchecked", "delegate", "stackalloc", "ref", "static"});
        case TokenKind::symbol: return token.is_any_of("([+-!~^&*") || is_among(token, {"++", "--", ".."});
        case TokenKind::interpolation_end:
        case TokenKind::hole_start:
        case TokenKind::hole_end:
        case TokenKind::end: return false;
        default: return true;
    }
}

bool is_plain_identifier(const Reader& in, TokenIndex index) {
    const Token& token = in.token(index);
    if (!token.is_identifier()) return false;
    const Token& next = in.token(index + 1);
    if (token.is("with")) return !next.is("{");
    if (is_among(token, {"when", "and", "or"}))
        return !starts_expression(next) && !next.is_any_of("{<>") && !next.is("<=");
    return !in.surroundings.in_query || !is_among(token, {"from", "where", "select", "group", "by", "into", "orderby",
                                                          "join", "let", "on", "equals", "ascending", "descending"});
}

bool at_type_arguments_of_value(Reader& in) {
    const TokenIndex end = end_of_type_arguments(in, in.index());
    if (end == 0) return false;
    const Token& next = in.token(end);
    // In `a < b >> c` and `a < b >= c`, the `>` is part of an operator.
    if (next.is_any_of(">=")) return !in.touches_next(end - 1);
    if (next.is("!")) return !starts_expression(in.token(end + 1));
    return next.is_any_of("(^&") || (next.is_identifier() ? !is_plain_identifier(in, end) : !starts_expression(next));
}

bool at_cast(Reader& in) {
    if (!in.at("(")) return false;
    const TokenIndex end = end_of_type(in, in.index() + 1);
    if (end == 0 || !in.token(end).is(")")) return false;
    const Token& last = in.token(end - 1);
    const Token& next = in.token(end + 1);
    if (!starts_expression(next)) return false;
    if (!last.is_identifier() && !last.is(")"))
        return !next.is_identifier() || last.kind != TokenKind::type_keyword || is_plain_identifier(in, end + 1);
    if (next.is_identifier()) return is_plain_identifier(in, end + 1);
    if (next.kind != TokenKind::symbol) return true;
    if (next.is("[")) return in.token(end + 2).is("]");
    const Token& third = in.token(end + 2);
    if (next.is("!")) return starts_expression(third) && (third.kind != TokenKind::symbol || third.is_any_of("(!"));
    return next.is_any_of("(~");
}

bool at_lambda(Reader& in) {
    TokenIndex i = after_attributes(in, in.index());
    while (in.token(i).is("static") || (in.token(i).is("async") && !in.token(i + 1).is("=>"))) ++i;
    if (in.token(i).is_identifier() && in.token(i + 1).is("=>")) return true;
    if (starts_lambda_parameters(in, i)) return true;
    if (in.token(i).is("ref")) i += in.token(i + 1).is("readonly") ? 2 : 1;
    const TokenIndex end = end_of_type(in, i);
    if (end == 0 || !starts_lambda_parameters(in, end)) return false;
    // `c ? (x) => 1 : null` has no result type `c?`.
    return !in.token(end - 1).is("?") || !in.token(end - 2).is_identifier() || !colon_follows(in, end);
}

bool at_await(const Reader& in) {
    if (!in.at("await")) return false;
    const Token& next = in.peek(1);
    return starts_expression(next) && (next.kind != TokenKind::symbol || next.is("("));
}

bool at_query(Reader& in) {
    if (!in.at("from")) return false;
    if (in.peek(1).is_identifier() && in.peek(2).is("in")) return true;
    const TokenIndex end = end_of_typed_name(in, in.index() + 1);
    return end != 0 && in.token(end).is("in");
}

bool at_conditional_access(const Reader& in) {
    if (!in.at("?")) return false;
    if (!in.peek(1).is("[")) return in.peek(1).is(".");
    // In `c ? [1] : [2]`, the brackets are a collection.
    return !in.token(in.peek(1).link).is(":") || (in.surroundings.awaits_colon && in.touches_next(in.index()));
}

bool at_scoped(Reader& in) {
    return in.at("scoped") &&
           (is_among(in.peek(1), {"ref", "in", "out"}) || end_of_typed_name(in, in.index() + 1) != 0);
}

}  // namespace interleave::csharp
