// Parses statements.
#include "src/language/parse/statement_parser.h"

#include <utility>

#include "src/language/left_out.h"
#include "src/language/wording.h"

namespace interleave::language {

Node StatementParser::statement() {
    const Nested nested(in_, depth_, "statements");
    in_.begin_statement();
    if (in_.at("{")) return block();
    if (in_.at("if")) return if_chain();
    if (in_.at("switch")) return switch_on();
    if (in_.at("while")) return headed_with_body(NodeKind::while_loop);
    if (in_.at("lock")) return headed_with_body(NodeKind::lock);
    if (in_.at("do")) return do_loop();
    if (in_.at("for")) return for_loop();
    if (in_.at("try")) return try_finally();
    if (in_.at("atomic") && in_.at("{", 1)) return atomic();
    return ended(simple_statement());
}

Node StatementParser::simple_statement() {
    refuse_misplaced_keyword();
    if (in_.at("throw")) return throw_clause();
    if (at_modifier() || expressions_.at_declaration()) return local_declaration();
    Node node = in_.open(NodeKind::empty);
    if (in_.at(";") || in_.accept("null-instruction")) return node;
    if (in_.accept("break")) {
        node.kind = NodeKind::break_out;
    } else if (in_.accept("continue")) {
        node.kind = NodeKind::continue_loop;
    } else if (in_.accept("return")) {
        node.kind = NodeKind::return_from;
        if (!in_.at(";")) node.children.push_back(expressions_.expression());
    } else if (in_.at("await")) {
        if (!in_.at("(", 1)) in_.refuse(left_out(Construct::awaiting_a_task));
        return headed(NodeKind::await);
    } else {
        node.kind = NodeKind::evaluation;
        node.children.push_back(expressions_.expression());
    }
    return node;
}

void StatementParser::refuse_misplaced_keyword() const {
    if (in_.at("else")) in_.refuse("this `else` follows no `if`; put braces around the statements of the `if`");
    if (in_.at("finally")) in_.refuse("this `finally` follows no `try`");
    if (in_.at("}")) in_.refuse("expected a statement, but found a `}`");
    if (in_.at("case") || in_.at("default")) in_.refuse(in_ticks(in_.peek().text) + " belongs directly in a `switch`");
    if (in_.at("enum") || in_.at("struct")) in_.refuse("enums and structs are declared in `GLOBAL:`");
}

Node StatementParser::ended(Node node) {
    in_.expect(";");
    return in_.close(std::move(node));
}

Node StatementParser::block() {
    Node node = in_.open(NodeKind::block);
    in_.expect("{");
    while (!in_.closes(node)) node.children.push_back(statement());
    return in_.close(std::move(node));
}

Node StatementParser::embedded() {
    if (in_.at("{")) return block();
    Node node = statement();
    if (node.is(NodeKind::declaration)) in_.refuse(node.span, "a declaration here needs braces around it");
    return node;
}

bool StatementParser::at_modifier(std::size_t ahead) const {
    return in_.at("const", ahead) || in_.at("volatile", ahead) || in_.at("static", ahead) ||
           in_.at("readonly", ahead) || in_.at("private", ahead) || in_.at("public", ahead);
}

Node StatementParser::declaration_start() {
    Node node = in_.open(NodeKind::declaration);
    while (at_modifier()) {
        const std::string_view modifier = in_.take();
        node.is_const = node.is_const || modifier == "const";
        node.is_volatile = node.is_volatile || modifier == "volatile";
    }
    if (node.is_const && node.is_volatile) in_.refuse(node.span, "a constant never changes, so it can't be `volatile`");
    in_.begin_statement();
    node.children.push_back(expressions_.type());
    return node;
}

void StatementParser::declarators(Node& declaration) {
    do {
        Node variable = in_.open(NodeKind::declarator);
        in_.expect_name("a variable's name");
        if (in_.at("[")) in_.refuse("an array's brackets go after its type, as in `int[] a = new int[3];`");
        if (in_.at("{") || in_.at("=>")) in_.refuse(left_out(Construct::property));
        if (in_.accept("=")) variable.children.push_back(expressions_.initializer());
        declaration.children.push_back(in_.close(std::move(variable)));
    } while (in_.accept(","));
}

Node StatementParser::local_declaration() {
    // `failure` with its semicolon forgotten looks like the type of whatever comes next.
    if (in_.accept("failure")) in_.expect(";");
    Node node = declaration_start();
    if (in_.at(TokenKind::name) && in_.at("(", 1)) in_.refuse("methods are declared in `GLOBAL:`, and only there");
    declarators(node);
    return node;
}

Node StatementParser::evaluation() {
    Node node = in_.open(NodeKind::evaluation);
    do {
        node.children.push_back(expressions_.expression());
    } while (in_.accept(","));
    return node;
}

Node StatementParser::throw_clause() {
    Node node = in_.open(NodeKind::throw_exception);
    in_.take();
    if (!in_.accept("new")) in_.refuse("expected a new exception, as in `throw new Exception(\"why\");`");
    const std::uint32_t begin = in_.offset();
    do {
        in_.expect_name("an exception's name");
    } while (in_.accept("."));
    expressions_.arguments(node);
    in_.set_word_from(node, begin);
    return node;
}

// `keyword (expression)`
Node StatementParser::headed(NodeKind kind) {
    Node node = in_.open(kind);
    in_.take();
    in_.expect("(");
    node.children.push_back(expressions_.expression());
    in_.expect(")");
    in_.set_word_from(node, node.span.begin);
    return node;
}

Node StatementParser::headed_with_body(NodeKind kind) {
    Node node = headed(kind);
    node.children.push_back(embedded());
    return in_.close(std::move(node));
}

Node StatementParser::if_chain() {
    Node node = in_.open(NodeKind::if_chain);
    node.children.push_back(headed_with_body(NodeKind::if_arm));
    while (node.children.back().is(NodeKind::if_arm) && in_.accept("else")) {
        node.children.push_back(in_.at("if") ? headed_with_body(NodeKind::if_arm) : embedded());
    }
    return in_.close(std::move(node));
}

Node StatementParser::switch_on() {
    Node node = headed(NodeKind::switch_on);
    in_.expect("{");
    while (!in_.closes(node)) {
        const bool is_label = in_.at("case") || in_.at("default");
        if (!is_label && node.children.size() == 1) in_.refuse_as_not("`case` or `default`");
        node.children.push_back(is_label ? case_label() : statement());
    }
    return in_.close(std::move(node));
}

Node StatementParser::case_label() {
    in_.begin_statement();
    Node node = in_.open(NodeKind::case_label);
    if (in_.take() == "case") {
        const auto refuse_pattern = [this] { in_.refuse(left_out(Construct::pattern)); };
        if (in_.at("<") || in_.at(">") || in_.at("<=") || in_.at(">=")) refuse_pattern();
        node.children.push_back(expressions_.expression());
        if (in_.at(TokenKind::name)) refuse_pattern();
    }
    in_.expect(":");
    return in_.close(std::move(node));
}

Node StatementParser::do_loop() {
    const std::uint32_t begin = in_.offset();
    in_.take();
    Node body = embedded();
    in_.begin_statement();
    if (!in_.at("while")) in_.refuse_as_not("the `while (...);` that ends a `do`");
    Node node = headed(NodeKind::do_loop);
    in_.expect(";");
    in_.set_word_from(node, node.span.begin);
    node.span.begin = begin;
    node.children.push_back(std::move(body));
    return in_.close(std::move(node));
}

Node StatementParser::for_loop() {
    Node node = in_.open(NodeKind::for_loop);
    node.children.resize(3);
    in_.take();
    in_.expect("(");
    if (!in_.at(";")) node.children[0] = in_.close(expressions_.at_declaration() ? local_declaration() : evaluation());
    in_.expect(";");
    if (!in_.at(";")) node.children[1] = expressions_.expression();
    in_.expect(";");
    if (!in_.at(")")) node.children[2] = in_.close(evaluation());
    in_.expect(")");
    in_.set_word_from(node, node.span.begin);
    node.children.push_back(embedded());
    return in_.close(std::move(node));
}

Node StatementParser::try_finally() {
    Node node = in_.open(NodeKind::try_finally);
    in_.take();
    node.children.push_back(block());
    in_.begin_statement();
    in_.expect("finally");
    node.children.push_back(block());
    return in_.close(std::move(node));
}

Node StatementParser::atomic() {
    Node node = in_.open(NodeKind::atomic);
    in_.take();
    node.children.push_back(block());
    return in_.close(std::move(node));
}

}  // namespace interleave::language
