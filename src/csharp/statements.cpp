// Parses statements.
#include <utility>

#include "src/csharp/grammar.h"
#include "src/language/wording.h"

namespace interleave::csharp {
namespace {

const Node* parse_condition(Reader& in) {
    in.expect("(");
    const Node* condition = parse_expression(in);
    in.expect(")");
    return condition;
}

const Node* parse_embedded_statement(Reader& in) {
    const Node* statement = parse_statement(in);
    if (statement->kind == Kind::local_declaration || statement->kind == Kind::local_function) {
        in.fail(statement->place.span, "a declaration here needs braces around it");
    }
    return statement;
}

// Takes the `;`, and then makes the node.
Node* end_statement(Reader& in, Kind kind, TokenIndex start, Nodes parts = {}, std::string_view text = {}) {
    in.expect(";");
    return in.make(kind, start, std::move(parts), text);
}

// Appends them to the type.
Nodes parse_declarators(Reader& in, const Node* type) {
    Nodes parts = {type};
    do {
        const TokenIndex start = in.index();
        const std::string_view name = in.expect_identifier().text;
        if (in.at("[")) in.fail(in.peek().span, "an array's brackets go after its type, as in `int[] a`");
        parts.push_back(
            in.make(Kind::declarator, start, {in.accept("=") ? parse_variable_initializer(in) : nullptr}, name));
    } while (in.accept(","));
    return parts;
}

// In the parentheses of `for`, `using` or `fixed`. Null if what is there is an expression.
const Node* parse_inner_declaration(Reader& in) {
    const TokenIndex start = in.index();
    if (at_scoped(in)) in.take();
    const Modifiers modifiers = parse_ref_of_result(in);
    const TokenIndex end = at_await(in) ? 0 : end_of_typed_name(in, in.index());
    if (in.index() == start && (end == 0 || !in.token(end).is_any_of("=,;"))) return nullptr;
    Node* declaration = in.make(Kind::local_declaration, start, parse_declarators(in, parse_type(in)));
    declaration->modifiers = modifiers;
    return declaration;
}

Modifiers parse_local_modifiers(Reader& in) {
    Modifiers modifiers = 0;
    while (true) {
        if (at_scoped(in)) in.take();
        const bool is_modifier =
            in.at("const") || in.at("static") || in.at("unsafe") || in.at("extern") ||
            (in.at("async") && (in.peek(1).kind == TokenKind::keyword || end_of_typed_name(in, in.index() + 1) != 0));
        if (!is_modifier) return modifiers | parse_ref_of_result(in);
        modifiers |= modifier_at(in, in.index());
        in.take();
    }
}

const Node* parse_local_declaration(Reader& in, TokenIndex start, Modifiers modifiers,
                                    std::vector<Attribute> attributes) {
    const Node* type = parse_type(in);
    if (in.peek().is_identifier() && in.peek(1).is_any_of("(<")) {
        MemberSyntax& function = in.file.members.emplace_back();
        function.modifiers = modifiers;
        function.attributes = std::move(attributes);
        function.type = type;
        function.place = in.place_of(in.peek());
        function.name = in.take().text;
        parse_rest_of_method(in, function);
        function.whole = in.place_from(start);
        if (function.body == nullptr && (modifiers & extern_modifier) == 0) {
            in.fail(function.place.span, "a local function needs a body");
        }
        return in.make_function(Kind::local_function, start, function);
    }
    if ((modifiers & (static_modifier | async_modifier | extern_modifier | unsafe_modifier)) != 0) {
        in.fail(in.token(start).span,
                "a local variable can't be " + in_ticks(in.token(start).text) + "; a field belongs in a class");
    }
    Node* declaration = end_statement(in, Kind::local_declaration, start, parse_declarators(in, type));
    declaration->modifiers = modifiers;
    return declaration;
}

const Node* parse_declaration_or_expression(Reader& in) {
    const TokenIndex start = in.index();
    std::vector<Attribute> attributes = parse_attributes(in);
    const Modifiers modifiers = parse_local_modifiers(in);
    bool declares = in.index() != start || (in.at(TokenKind::type_keyword) && !in.peek(1).is("."));
    if (!declares && !at_await(in)) {
        const TokenIndex end = end_of_typed_name(in, start);
        declares = end != 0 && !(in.token(end - 1).is("with") && in.token(end).is("{")) && !at_query(in);
    }
    if (declares) return parse_local_declaration(in, start, modifiers, std::move(attributes));
    if (!starts_expression(in.peek())) {
        if (modifier_at(in, start) == 0) in.fail_expected("a statement");
        in.fail(in.peek().span,
                in_ticks(in.peek().text) + " can't start a statement; a member belongs directly in a class");
    }
    return end_statement(in, Kind::expression_statement, start, {parse_expression(in)});
}

const Node* parse_expression_statements(Reader& in, std::string_view closing) {
    const TokenIndex start = in.index();
    Nodes statements;
    while (statements.empty() ? !in.at(closing) : in.accept(",")) {
        const TokenIndex statement = in.index();
        statements.push_back(in.make(Kind::expression_statement, statement, {parse_expression(in)}));
    }
    return in.make(Kind::list, start, std::move(statements));
}

const Node* parse_for(Reader& in, TokenIndex start) {
    in.expect("(");
    const TokenIndex first = in.index();
    const Node* declaration = parse_inner_declaration(in);
    const Node* before =
        declaration != nullptr ? in.make(Kind::list, first, {declaration}) : parse_expression_statements(in, ";");
    in.expect(";");
    const Node* test = in.at(";") ? nullptr : parse_expression(in);
    in.expect(";");
    const Node* steps = parse_expression_statements(in, ")");
    in.expect(")");
    return in.make(Kind::for_loop, start, {before, test, steps, parse_embedded_statement(in)});
}

const Node* parse_foreach(Reader& in, TokenIndex start, Modifiers modifiers) {
    in.expect("(");
    if (at_scoped(in)) in.take();
    modifiers |= parse_ref_of_result(in);
    const Node* variable = parse_deconstruction_target(in);
    if (variable->kind != Kind::declaration && variable->kind != Kind::tuple) {
        in.fail(variable->place.span, "a `foreach` needs a type and a name, as in `foreach (var item in items)`");
    }
    in.expect("in");
    const Node* collection = parse_expression(in);
    in.expect(")");
    Node* loop = in.make(Kind::foreach_loop, start, {variable, collection, parse_embedded_statement(in)});
    loop->modifiers = modifiers;
    return loop;
}

const Node* parse_using(Reader& in, TokenIndex start, Modifiers modifiers) {
    if (!in.accept("(")) {
        if (at_scoped(in)) in.take();
        const Node* type = parse_type(in);
        if (in.at(";"))
            in.fail(in.token(start).span, "a `using` directive must come before the code of its file or namespace");
        Node* declaration = end_statement(in, Kind::local_declaration, start, parse_declarators(in, type));
        declaration->modifiers = modifiers | using_modifier;
        return declaration;
    }
    const Node* resource = parse_inner_declaration(in);
    if (resource == nullptr) resource = parse_expression(in);
    in.expect(")");
    Node* statement = in.make(Kind::using_statement, start, {resource, parse_embedded_statement(in)});
    statement->modifiers = modifiers;
    return statement;
}

bool at_case_label(const Reader& in) {
    return in.at("case") || (in.at("default") && in.peek(1).is(":"));
}

const Node* parse_case_label(Reader& in) {
    const TokenIndex start = in.index();
    const bool is_case = in.take().is("case");
    in.surroundings.awaits_colon = true;
    const Node* pattern = is_case ? parse_pattern(in) : nullptr;
    const Node* guard = is_case && in.accept("when") ? parse_expression(in) : nullptr;
    in.surroundings.awaits_colon = false;
    in.expect(":");
    return in.make(Kind::case_label, start, {pattern, guard});
}

const Node* parse_switch(Reader& in, TokenIndex start) {
    if (!in.at("(")) in.expect("(");
    Nodes parts = {parse_expression(in)};  // the parentheses may be a tuple's
    const TokenIndex opening = in.index();
    in.expect("{");
    while (!in.accept_closing_brace(opening)) {
        const TokenIndex first = in.index();
        if (!at_case_label(in)) in.fail_expected("`case` or `default:`");
        Nodes labels;
        while (at_case_label(in)) labels.push_back(parse_case_label(in));
        Nodes section = {in.make(Kind::list, first, std::move(labels))};
        while (!at_case_label(in) && !in.at("}") && !in.at(TokenKind::end)) section.push_back(parse_statement(in));
        parts.push_back(in.make(Kind::section, first, std::move(section)));
    }
    return in.make(Kind::switch_statement, start, std::move(parts));
}

const Node* parse_catch(Reader& in) {
    const TokenIndex start = in.index();
    in.expect("catch");
    const Node* type = nullptr;
    std::string_view variable;
    if (in.accept("(")) {
        type = parse_type(in);
        if (in.peek().is_identifier()) variable = in.take().text;
        in.expect(")");
    }
    const Node* filter = in.accept("when") ? parse_condition(in) : nullptr;
    return in.make(Kind::catch_clause, start, {type, filter, parse_block(in)}, variable);
}

const Node* parse_try(Reader& in, TokenIndex start) {
    const Node* body = parse_block(in);
    const TokenIndex first = in.index();
    if (!in.at("catch") && !in.at("finally")) in.fail_expected("`catch` or `finally`");
    Nodes clauses;
    while (in.at("catch")) clauses.push_back(parse_catch(in));
    const Node* catches = in.make(Kind::list, first, std::move(clauses));
    return in.make(Kind::try_statement, start, {body, catches, in.accept("finally") ? parse_block(in) : nullptr});
}

const Node* parse_goto(Reader& in, TokenIndex start) {
    if (in.accept("default")) return end_statement(in, Kind::goto_case, start, {nullptr});
    if (in.accept("case")) return end_statement(in, Kind::goto_case, start, {parse_expression(in)});
    return end_statement(in, Kind::goto_label, start, {}, in.expect_identifier("a label").text);
}

const Node* parse_fixed(Reader& in, TokenIndex start) {
    in.expect("(");
    if (parse_inner_declaration(in) == nullptr) in.fail_expected("the declaration of a pointer");
    in.expect(")");
    parse_embedded_statement(in);
    return in.make_left_out(start, "`fixed`");
}

const Node* parse_keyword_statement(Reader& in) {
    const TokenIndex start = in.index();
    if (in.accept("if")) {
        return in.make(Kind::if_statement, start,
                       {parse_condition(in), parse_embedded_statement(in),
                        in.accept("else") ? parse_embedded_statement(in) : nullptr});
    }
    if (in.at("return") || in.at("throw")) {
        const Kind kind = in.take().is("return") ? Kind::return_statement : Kind::throw_statement;
        return end_statement(in, kind, start, {in.at(";") ? nullptr : parse_expression(in)});
    }
    if (in.accept("while"))
        return in.make(Kind::while_loop, start, {parse_condition(in), parse_embedded_statement(in)});
    if (in.accept("lock"))
        return in.make(Kind::lock_statement, start, {parse_condition(in), parse_embedded_statement(in)});
    if (in.accept("for")) return parse_for(in, start);
    if (in.accept("foreach")) return parse_foreach(in, start, 0);
    if (in.accept("break")) return end_statement(in, Kind::break_statement, start);
    if (in.accept("continue")) return end_statement(in, Kind::continue_statement, start);
    if (in.accept("try")) return parse_try(in, start);
    if (in.accept("using")) return parse_using(in, start, 0);
    if (in.accept("switch")) return parse_switch(in, start);
    if (in.accept("goto")) return parse_goto(in, start);
    if (in.accept("fixed")) return parse_fixed(in, start);
    if (in.accept("do")) {
        const Node* body = parse_embedded_statement(in);
        in.expect("while");
        return end_statement(in, Kind::do_loop, start, {body, parse_condition(in)});
    }
    if ((in.at("checked") || in.at("unchecked")) && in.peek(1).is("{")) {
        const std::string_view keyword = in.take().text;
        return in.make(Kind::checked_statement, start, {parse_block(in)}, keyword);
    }
    if (in.at("unsafe") && in.peek(1).is("{")) {
        in.take();
        parse_block(in);
        return in.make_left_out(start, "`unsafe` code");
    }
    return parse_declaration_or_expression(in);
}

bool at_atomic(const Reader& in) {
    if (in.dialect != Dialect::modelling || !in.at("atomic")) return false;
    return (in.peek(1).is("(") ? in.token(in.peek(1).link) : in.peek(1)).is("{");
}

}  // namespace

const Node* parse_statement(Reader& in) {
    const Reader::Nesting nesting(in);
    const TokenIndex start = in.index();
    if (in.at(TokenKind::keyword)) return parse_keyword_statement(in);
    if (in.at("{")) return parse_block(in);
    if (in.accept(";")) return in.make(Kind::empty, start);
    const Token& second = in.peek(1);
    if (in.peek().is_identifier() && second.is(":")) {
        in.skip(2);
        return in.make(Kind::labelled, start, {parse_statement(in)}, in.token(start).text);
    }
    if (in.at("yield") && (second.is("return") || second.is("break"))) {
        in.skip(2);
        in.surroundings.has_yield = true;
        if (second.is("break")) return end_statement(in, Kind::yield_break, start);
        return end_statement(in, Kind::yield_return, start, {parse_expression(in)});
    }
    if (in.at("await") && (second.is("foreach") || second.is("using"))) {
        in.skip(2);
        return second.is("using") ? parse_using(in, start, await_modifier) : parse_foreach(in, start, await_modifier);
    }
    if (at_atomic(in)) {
        in.take();
        return in.make(Kind::atomic_statement, start, {in.at("(") ? parse_condition(in) : nullptr, parse_block(in)});
    }
    return parse_declaration_or_expression(in);
}

const Node* parse_block(Reader& in) {
    const TokenIndex start = in.index();
    in.expect("{");
    const bool awaited_colon = std::exchange(in.surroundings.awaits_colon, false);
    Nodes statements;
    while (!in.accept_closing_brace(start)) statements.push_back(parse_statement(in));
    in.surroundings.awaits_colon = awaited_colon;
    return in.make(Kind::block, start, std::move(statements));
}

}  // namespace interleave::csharp
