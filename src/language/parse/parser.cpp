// Parses whole sections, and the declarations that only GLOBAL may hold.
#include "src/language/parse/parser.h"

#include <utility>

#include "src/language/left_out.h"
#include "src/language/parse/statement_parser.h"
#include "src/language/wording.h"

namespace interleave::language {
namespace {

class SectionParser {
public:
    SectionParser(const Source& source, std::span<const Token> tokens, int& nodes) : in_(source, tokens, nodes) {}

    Node code(const Section& section) {
        Node node{.kind = NodeKind::block, .span = section.code};
        while (!in_.at(TokenKind::end)) {
            in_.begin_statement();
            if (in_.at("}")) in_.refuse("this `}` closes nothing");
            if (section.kind == SectionKind::global) {
                if (!in_.accept(";")) node.children.push_back(member());
            } else if (section.kind == SectionKind::invariant) {
                node.children.push_back(expressions_.expression());
                in_.expect(";");
            } else {
                node.children.push_back(statements_.statement());
            }
        }
        return node;
    }

    Node count() {
        in_.expect("[");
        Node node = expressions_.expression();
        in_.expect("]");
        if (!in_.at(TokenKind::end)) in_.refuse_as_not("`:`");
        return node;
    }

    Node value() {
        Node node = expressions_.expression();
        if (!in_.at(TokenKind::end)) in_.refuse_as_not("the end of the value");
        return node;
    }

private:
    Node member() {
        std::size_t modifiers = 0;
        while (statements_.at_modifier(modifiers)) ++modifiers;
        if (in_.at("enum", modifiers) || in_.at("struct", modifiers)) {
            while (statements_.at_modifier()) in_.take();
            return in_.take() == "enum" ? enum_declaration() : struct_declaration();
        }
        if (modifiers == 0 && !expressions_.at_declaration()) {
            in_.refuse_as_not(
                "a declaration such as `int x = 0;` (statements go in a thread's section, such as `ONE:`)");
        }
        Node node = statements_.declaration_start();
        if (in_.at("<", 1)) in_.refuse(left_out("a generic method", "write one method for each type"));
        return in_.at("(", 1) ? method(std::move(node)) : variables(std::move(node));
    }

    Node variables(Node node) {
        statements_.declarators(node);
        in_.expect(";");
        return in_.close(std::move(node));
    }

    Node enum_declaration() {
        Node node = in_.open(NodeKind::enum_declaration);
        in_.expect_name("an enum's name");
        if (in_.accept(":") && !in_.accept("int")) in_.refuse(left_out("an enum of another size", "remove the type"));
        in_.expect("{");
        while (!in_.closes(node)) {
            Node member = in_.open(NodeKind::declarator);
            in_.expect_name("a member's name");
            if (in_.accept("=")) member.children.push_back(expressions_.expression());
            node.children.push_back(in_.close(std::move(member)));
            if (!in_.at("}")) in_.expect(",");
        }
        return in_.close(std::move(node));
    }

    Node struct_declaration() {
        Node node = in_.open(NodeKind::struct_declaration);
        in_.expect_name("a struct's name");
        in_.expect("{");
        while (!in_.closes(node)) {
            Node fields = statements_.declaration_start();
            if (in_.at("(")) {
                in_.refuse(fields.span, left_out("a constructor", "`new P(a, b)` already fills every field in order"));
            }
            if (in_.at("(", 1))
                in_.refuse(left_out("a method in a struct", "declare it outside, with a `ref` parameter"));
            node.children.push_back(variables(std::move(fields)));
        }
        return in_.close(std::move(node));
    }

    Node method(Node node) {
        if (node.is_const || node.is_volatile) in_.refuse(node.span, "a method can't be `const` or `volatile`");
        node.kind = NodeKind::method;
        in_.set_word(node, in_.expect_name("a method's name"));
        in_.expect("(");
        if (!in_.at(")")) {
            do {
                node.children.push_back(parameter());
            } while (in_.accept(","));
        }
        in_.expect(")");
        node.children.push_back(in_.accept("=>") ? arrow_body() : statements_.block());
        return in_.close(std::move(node));
    }

    Node parameter() {
        Node node = in_.open(NodeKind::parameter);
        if (in_.at("ref") || in_.at("out")) node.lead = in_.take();
        node.children.push_back(expressions_.type());
        in_.set_word(node, in_.expect_name("a parameter's name"));
        if (in_.at("=")) in_.refuse(left_out("an optional parameter", "pass the value in each call"));
        return in_.close(std::move(node));
    }

    Node arrow_body() {
        Node node = in_.open(NodeKind::arrow_body);
        node.children.push_back(in_.at("throw") ? in_.close(statements_.throw_clause()) : expressions_.expression());
        in_.expect(";");
        return in_.close(std::move(node));
    }

    TokenReader in_;
    ExpressionParser expressions_{in_};
    StatementParser statements_{in_, expressions_};
};

}  // namespace

std::vector<ParsedSection> parse_sections(const Source& source, const Outline& outline) {
    if (outline.unclosed_comment) {
        throw InputError(source, source.span_of(*outline.unclosed_comment), "this comment is not closed by a `*/`");
    }
    // First, because the label of a `goto` starts a section, which would be blamed instead.
    for (const Section& section : outline.sections) {
        refuse_foreign_tokens(source, section.count);
        refuse_foreign_tokens(source, section.tokens);
    }
    std::vector<ParsedSection> parsed;
    int nodes = 0;
    for (const Section& section : outline.sections) {
        ParsedSection& next = parsed.emplace_back();
        next = {.kind = section.kind, .name = section.name, .heading = source.span_of(section.heading)};
        if (!section.count.empty()) {
            if (section.kind != SectionKind::thread) {
                throw InputError(source, next.heading, in_ticks(section.name) + " takes no number in brackets");
            }
            next.count = SectionParser(source, section.count, nodes).count();
        }
        next.code = SectionParser(source, section.tokens, nodes).code(section);
    }
    return parsed;
}

Node parse_value(const Source& source) {
    std::vector<Token> tokens;
    Lexer().read_line(source.text(), tokens);
    refuse_foreign_tokens(source, tokens);
    int nodes = 0;
    return SectionParser(source, tokens, nodes).value();
}

}  // namespace interleave::language
