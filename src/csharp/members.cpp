// Parses the members of a type.
#include <utility>

#include "src/csharp/grammar.h"
#include "src/language/wording.h"

namespace interleave::csharp {
namespace {

struct ModifierWord {
    std::string_view word;
    Modifier modifier;
};

constexpr ModifierWord modifier_words[] = {
    {"public", public_modifier},     {"private", private_modifier},   {"static", static_modifier},
    {"internal", internal_modifier}, {"readonly", readonly_modifier}, {"protected", protected_modifier},
    {"const", const_modifier},       {"volatile", volatile_modifier}, {"virtual", virtual_modifier},
    {"override", override_modifier}, {"abstract", abstract_modifier}, {"sealed", sealed_modifier},
    {"new", new_modifier},           {"partial", partial_modifier},   {"async", async_modifier},
    {"extern", extern_modifier},     {"unsafe", unsafe_modifier},     {"required", required_modifier},
    {"file", file_modifier},         {"ref", ref_modifier},
};

MemberSyntax& add_member(Reader& in, const Heading& heading, MemberKind kind, std::vector<const MemberSyntax*>& list) {
    MemberSyntax& member = in.file.members.emplace_back();
    member.kind = kind;
    member.attributes = heading.attributes;
    member.modifiers = heading.modifiers;
    list.push_back(&member);
    return member;
}

void parse_member_name(Reader& in, MemberSyntax& member) {
    member.place = in.place_of(in.peek());
    member.name = in.expect_identifier("the member's name").text;
}

// The `I<T>.` before a member's name, or null.
const Node* parse_explicit_interface(Reader& in) {
    TokenIndex last_dot = 0;
    for (TokenIndex i = in.index(); in.token(i).is_identifier(); ++i) {
        ++i;
        if (const TokenIndex end = end_of_type_arguments(in, i)) i = end;
        if (in.token(i).is(".")) {
            last_dot = i;
        } else if (!in.token(i).is("::")) {
            break;
        }
    }
    if (last_dot == 0) return nullptr;
    const Node* interface = parse_named_type(in, last_dot);
    in.expect(".");
    return interface;
}

void parse_accessors(Reader& in, MemberSyntax& owner) {
    const bool is_event = owner.kind == MemberKind::event;
    const TokenIndex opening = in.index();
    in.expect("{");
    do {
        const Heading heading = parse_heading(in);
        if (is_event ? !in.at("add") && !in.at("remove") : !in.at("get") && !in.at("set") && !in.at("init")) {
            in.fail_expected(is_event ? "`add` or `remove`" : "`get`, `set` or `init`");
        }
        MemberSyntax& accessor = add_member(in, heading, MemberKind::accessor, owner.accessors);
        parse_member_name(in, accessor);
        parse_body(in, accessor);
        accessor.whole = in.place_from(heading.start);
    } while (!in.accept_closing_brace(opening));
}

void parse_property_body(Reader& in, MemberSyntax& property) {
    in.surroundings.has_field_keyword = false;
    const bool is_expression = in.at("=>");
    if (is_expression) {
        const TokenIndex start = in.index();
        MemberSyntax& getter = add_member(in, {}, MemberKind::accessor, property.accessors);
        getter.name = "get";
        getter.place = property.place;
        parse_body(in, getter);
        getter.whole = in.place_from(start);
    } else {
        parse_accessors(in, property);
    }
    property.mentions_field = property.kind == MemberKind::property && in.surroundings.has_field_keyword;
    if (!is_expression && property.kind == MemberKind::property && in.accept("=")) {
        property.initializer = parse_variable_initializer(in);
        in.expect(";");
    }
}

void parse_fields(Reader& in, const Heading& heading, MemberKind kind, const Node* type, TypeSyntax& owner) {
    while (true) {
        MemberSyntax& field = add_member(in, heading, kind, owner.members);
        field.type = type;
        parse_member_name(in, field);
        if (in.at("[")) {
            if (type->kind != Kind::left_out)
                in.fail(in.peek().span, "an array's brackets go after its type, as in `int[] a`");
            parse_arguments(in);
        }
        if (in.accept("=")) field.initializer = parse_variable_initializer(in);
        const bool is_last = !in.at(",");
        if (is_last) in.expect(";");
        field.whole = in.place_from(heading.start);
        if (is_last) return;
        in.take();
    }
}

void parse_constructor(Reader& in, MemberSyntax& constructor, const TypeSyntax& owner) {
    parse_member_name(in, constructor);
    if (constructor.name != owner.name) {
        in.fail(constructor.place.span,
                "the method " + in_ticks(constructor.name) + " needs a result type, such as `void`");
    }
    if (!in.at("(")) in.expect("(");
    constructor.parameters = parse_parameters(in);
    if (in.accept(":")) {
        const TokenIndex start = in.index();
        if (!in.at("this") && !in.at("base")) in.fail_expected("`this` or `base`");
        const Node* callee = in.make(in.take().is("this") ? Kind::this_value : Kind::base_value, start);
        constructor.initializer = in.make(Kind::call, start, parse_arguments(in, {callee}));
    }
    parse_body(in, constructor);
}

// `conversion` is "implicit" or "explicit", or else empty.
void parse_operator(Reader& in, MemberSyntax& method, std::string_view conversion) {
    const TokenIndex start = in.index();
    in.expect("operator");
    std::string name = in.accept("checked") ? "operator checked " : "operator ";
    if (!conversion.empty()) {
        name += conversion;
        method.type = parse_type(in);
    } else if (in.peek().is_any_of("!~") || in.at("++") || in.at("--") || in.at("true") || in.at("false")) {
        name += in.take().text;
    } else {
        const OperatorToken symbol = operator_at(in, in.index());
        if (symbol.assigns ? in.at("=") : symbol.precedence < Precedence::bitwise_or || !in.at(TokenKind::symbol)) {
            in.fail_expected("an operator that can be overloaded");
        }
        name += symbol.text;
        in.skip(symbol.length);
    }
    method.name = in.file.texts.emplace_back(std::move(name));
    method.place = in.place_from(start);
    parse_rest_of_method(in, method);
}

// What follows the type and the interface of any member but a field.
void parse_function_member(Reader& in, MemberSyntax& member) {
    if (member.kind == MemberKind::event) {
        parse_member_name(in, member);
        return parse_accessors(in, member);
    }
    if (in.at("operator")) return parse_operator(in, member, {});
    if (in.at("this") && in.peek(1).is("[")) {
        member.kind = MemberKind::indexer;
        member.place = in.place_of(in.peek());
        member.name = in.take().text;
        member.parameters = parse_parameters(in);
        return parse_property_body(in, member);
    }
    parse_member_name(in, member);
    if (!in.at("{") && !in.at("=>")) return parse_rest_of_method(in, member);
    member.kind = MemberKind::property;
    parse_property_body(in, member);
}

}  // namespace

Modifiers modifier_at(const Reader& in, TokenIndex index) {
    const Token& token = in.token(index);
    if (token.is_identifier()) {
        // `file` and its like may also name a type or a variable.
        const Token& next = in.token(index + 1);
        const bool starts_type = next.is_identifier() ? !in.token(index + 2).is_any_of(";=,{")
                                 : next.is("(")
                                     ? !in.token(next.link).is_any_of(";{:.")
                                     : next.kind == TokenKind::keyword || next.kind == TokenKind::type_keyword;
        if (!starts_type) return 0;
    }
    for (const ModifierWord& entry : modifier_words) {
        if (token.is(entry.word)) return entry.modifier;
    }
    return 0;
}

Heading parse_heading(Reader& in) {
    Heading heading;
    heading.attributes = parse_attributes(in);
    heading.start = in.index();
    while (const Modifiers modifier = modifier_at(in, in.index())) {
        if ((heading.modifiers & modifier) != 0)
            in.fail(in.peek().span, in_ticks(in.peek().text) + " is written twice");
        heading.modifiers |= modifier;
        in.take();
        // The `readonly` of `ref readonly` is about the result.
        if (modifier == ref_modifier && in.accept("readonly")) heading.modifiers |= in_modifier;
    }
    return heading;
}

void parse_member(Reader& in, const Heading& heading, TypeSyntax& owner) {
    const TokenIndex start = in.index();
    if (in.accept("fixed")) {
        parse_type(in);
        return parse_fields(in, heading, MemberKind::field, in.make_left_out(start, "a fixed-size buffer"), owner);
    }
    MemberSyntax* member = nullptr;
    if (in.accept("~")) {
        member = &add_member(in, heading, MemberKind::finalizer, owner.members);
        parse_constructor(in, *member, owner);
    } else if (in.peek().is_identifier() && in.peek(1).is("(")) {
        member = &add_member(in, heading, MemberKind::constructor, owner.members);
        parse_constructor(in, *member, owner);
    } else if (in.at("implicit") || in.at("explicit")) {
        const std::string_view conversion = in.take().text;
        member = &add_member(in, heading, MemberKind::method, owner.members);
        member->explicit_interface = parse_explicit_interface(in);
        parse_operator(in, *member, conversion);
    } else {
        const bool is_event = in.accept("event");
        if (in.at(TokenKind::keyword) ? !in.at("delegate") : !starts_expression(in.peek())) {
            in.fail_expected("a member of " + in_ticks(owner.name));
        }
        const Node* type = parse_type(in);
        const Node* interface = parse_explicit_interface(in);
        if (interface == nullptr && !in.at("operator") && !in.at("this") && !in.peek(1).is_any_of("({<") &&
            !in.peek(1).is("=>")) {
            return parse_fields(in, heading, is_event ? MemberKind::event : MemberKind::field, type, owner);
        }
        member = &add_member(in, heading, is_event ? MemberKind::event : MemberKind::method, owner.members);
        member->type = type;
        member->explicit_interface = interface;
        parse_function_member(in, *member);
    }
    member->whole = in.place_from(heading.start);
}

}  // namespace interleave::csharp
