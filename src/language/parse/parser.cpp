// Parses whole sections, and the declarations that only GLOBAL may hold.
#include "src/language/parse/parser.h"

#include <utility>

#include "src/language/left_out.h"
#include "src/language/parse/header_slips.h"
#include "src/language/parse/heading_slips.h"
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
        if (in_.at("<", 1)) in_.refuse(left_out(Construct::generic_method));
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
        if (in_.accept(":") && !in_.accept("int")) in_.refuse(left_out(Construct::enum_size));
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
                in_.refuse(fields.span, left_out(Construct::constructor));
            }
            if (in_.at("(", 1)) in_.refuse(left_out(Construct::struct_method));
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
        if (in_.at("=")) in_.refuse(left_out(Construct::optional_parameter));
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

LevelSyntax parse_level(const Source& source, Warnings& warnings) {
    const Outline outline = outline_of(source);
    refuse_stray_lines(source, outline.headers);
    warn_of_swallowed_lines(source, outline.headers, warnings);
    if (outline.unclosed_comment) {
        throw InputError(source, source.span_of(*outline.unclosed_comment), "this comment is not closed by a `*/`");
    }
    // First, because the label of a `goto` starts a section, which would be blamed instead.
    for (const Section& section : outline.sections) {
        refuse_foreign_tokens(source, section.count);
        refuse_foreign_tokens(source, section.tokens);
    }
    check_headings(source, outline.sections, warnings);
    LevelSyntax level{.headers = outline.headers};
    int nodes = 0;
    for (const Section& section : outline.sections) {
        ParsedSection& next = level.sections.emplace_back();
        next = {.kind = section.kind, .name = section.name, .heading = source.span_of(section.heading)};
        if (!section.count.empty()) {
            if (section.kind != SectionKind::thread) {
                throw InputError(source, next.heading, in_ticks(section.name) + " takes no number in brackets");
            }
            next.count = SectionParser(source, section.count, nodes).count();
        }
        next.code = SectionParser(source, section.tokens, nodes).code(section);
    }
    return level;
}

Definition parse_definition(const std::string& name, const std::string& value) {
    const std::string option = "-D " + name + "=" + value;
    try {
        auto text = std::make_unique<const Source>(option, value);
        std::vector<Token> tokens;
        Lexer().read_line(text->text(), tokens);
        refuse_foreign_tokens(*text, tokens);
        int nodes = 0;
        Node parsed = SectionParser(*text, tokens, nodes).value();
        return {name, std::move(text), std::move(parsed)};
    } catch (const InputError& error) {
        throw InputError(in_ticks(option) + " can't replace a constant: " + error.cause());
    }
}

}  // namespace interleave::language
