// Parses a file's outline: its `using` directives, namespaces and types.
#include <utility>

#include "src/csharp/grammar.h"

namespace interleave::csharp {
namespace {

bool starts_type_after_modifiers(const Reader& in, TokenIndex i) {
    const Token& token = in.token(i);
    const Token& next = in.token(i + 1);
    if (token.is("delegate")) return !next.is_any_of("*{") && !(next.is("(") && in.token(next.link).is("{"));
    if (token.is("record")) {
        return next.is("class") || next.is("struct") || (next.is_identifier() && !in.token(i + 2).is_any_of("=,"));
    }
    return token.is("class") || token.is("struct") || token.is("interface") || token.is("enum");
}

bool at_type_declaration(const Reader& in) {
    TokenIndex i = after_attributes(in, in.index());
    while (modifier_at(in, i) != 0) ++i;
    return starts_type_after_modifiers(in, i);
}

void parse_enum_members(Reader& in, TypeSyntax& type) {
    in.expect("{");
    while (!in.at("}")) {
        MemberSyntax& member = in.file.members.emplace_back();
        member.kind = MemberKind::field;
        member.attributes = parse_attributes(in);
        const TokenIndex start = in.index();
        member.place = in.place_of(in.peek());
        member.name = in.expect_identifier().text;
        if (in.accept("=")) member.initializer = parse_expression(in);
        member.whole = in.place_from(start);
        type.members.push_back(&member);
        if (!in.accept(",")) break;
    }
    in.expect("}");
}

// Up to its name.
void parse_category(Reader& in, TypeSyntax& type) {
    type.is_record = in.accept("record");
    if (in.accept("struct")) {
        type.category = Category::struct_type;
    } else if (type.is_record || in.at("class")) {
        in.accept("class");
    } else if (in.accept("interface")) {
        type.category = Category::interface_type;
    } else if (in.accept("enum")) {
        type.category = Category::enum_type;
    } else if (in.accept("delegate")) {
        type.category = Category::delegate_type;
        type.modifiers |= parse_ref_of_result(in);
        type.result = parse_type(in);
    } else {
        type.category = Category::extension;
    }
}

void parse_bases(Reader& in, TypeSyntax& type) {
    do {
        type.bases.push_back(parse_type(in));
        const TokenIndex start = in.index();
        if (type.bases.size() == 1 && in.at("(")) type.base_arguments = in.make(Kind::list, start, parse_arguments(in));
    } while (in.accept(","));
}

const TypeSyntax* parse_type_declaration(Reader& in, Heading heading, const NamespaceSyntax& space) {
    const Reader::Nesting nesting(in);
    TypeSyntax& type = in.file.type_storage.emplace_back();
    type.attributes = std::move(heading.attributes);
    type.modifiers = heading.modifiers;
    type.space = &space;
    parse_category(in, type);
    type.place = in.place_of(in.peek());
    type.name = in.expect_identifier("the type's name").text;
    type.type_parameters = parse_type_parameters(in);
    type.has_parameters = in.at("(");
    const bool is_extension = type.category == Category::extension;
    const bool is_delegate = type.category == Category::delegate_type;
    if (type.has_parameters) {
        type.parameters = is_extension ? parse_receiver(in) : parse_parameters(in);
    } else if (is_extension || is_delegate) {
        in.expect("(");
    }
    if (is_extension && type.parameters.size() != 1) in.fail(type.place.span, "an `extension` block has one parameter");
    if (!is_delegate && !is_extension && in.accept(":")) parse_bases(in, type);
    parse_constraints(in, type.type_parameters);
    if (is_delegate || in.at(";")) {
        in.expect(";");
        return &type;
    }
    if (type.category == Category::enum_type) {
        parse_enum_members(in, type);
    } else {
        const TokenIndex opening = in.index();
        in.expect("{");
        while (!in.accept_closing_brace(opening)) parse_member_or_type(in, type);
    }
    in.accept(";");
    return &type;
}

bool at_using_directive(Reader& in) {
    if (in.at("global") && in.peek(1).is("using")) return true;
    if (!in.at("using") || in.peek(1).is("(")) return false;
    return in.peek(1).is("static") || in.peek(1).is("unsafe") || end_of_typed_name(in, in.index() + 1) == 0 ||
           !in.token(end_of_typed_name(in, in.index() + 1)).is("=");
}

void parse_namespace(Reader& in, const NamespaceSyntax& outer);

void parse_namespace_member(Reader& in, const NamespaceSyntax& space) {
    if (in.accept("namespace")) return parse_namespace(in, space);
    Heading heading = parse_heading(in);
    if (!starts_type_after_modifiers(in, in.index()))
        in.fail_expected("a class or another type, since this is directly in a namespace");
    in.file.types.push_back(parse_type_declaration(in, std::move(heading), space));
}

// From the first or a later part of its dotted name.
void parse_namespace(Reader& in, const NamespaceSyntax& outer) {
    const Reader::Nesting nesting(in);
    NamespaceSyntax& space = in.file.namespaces.emplace_back();
    space.outer = &outer;
    space.name = in.expect_identifier("the namespace's name").text;
    if (in.accept(".")) return parse_namespace(in, space);
    const TokenIndex opening = in.index();
    const bool is_file_scoped = in.accept(";");
    if (!is_file_scoped) in.expect("{");
    parse_using_directives(in, space);
    while (is_file_scoped ? !in.at(TokenKind::end) : !in.accept_closing_brace(opening))
        parse_namespace_member(in, space);
    in.accept(";");
}

}  // namespace

void parse_using_directives(Reader& in, NamespaceSyntax& space) {
    while (in.at("extern") && in.peek(1).is("alias")) {
        in.skip(2);
        in.expect_identifier();
        in.expect(";");
    }
    while (at_using_directive(in)) {
        const TokenIndex start = in.index();
        UsingSyntax directive;
        directive.is_global = in.accept("global");
        in.expect("using");
        directive.is_static = in.accept("static");
        in.accept("unsafe");
        if (in.peek().is_identifier() && in.peek(1).is("=")) {
            directive.alias = in.peek().text;
            in.skip(2);
        }
        directive.target = parse_type(in);
        in.expect(";");
        directive.place = in.place_from(start);
        space.usings.push_back(directive);
    }
}

void parse_member_or_type(Reader& in, TypeSyntax& owner) {
    Heading heading = parse_heading(in);
    if (starts_type_after_modifiers(in, in.index()) || (in.at("extension") && in.peek(1).is_any_of("(<"))) {
        owner.nested.push_back(parse_type_declaration(in, std::move(heading), *owner.space));
    } else {
        parse_member(in, heading, owner);
    }
}

void parse_compilation_unit(Reader& in) {
    NamespaceSyntax& root = in.file.namespaces.emplace_back();
    in.file.root = &root;
    parse_using_directives(in, root);
    while (in.at("[") && (in.peek(1).is("assembly") || in.peek(1).is("module")) && in.peek(2).is(":")) {
        parse_attribute_section(in);
    }
    while (!in.at(TokenKind::end)) {
        if (in.at("}")) in.fail(in.peek().span, "this `}` has no `{`");
        if (in.at("namespace") || at_type_declaration(in)) {
            parse_namespace_member(in, root);
        } else {
            in.file.statements.push_back(parse_statement(in));
        }
    }
}

}  // namespace interleave::csharp
