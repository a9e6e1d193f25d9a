#include "src/symbols/attributes.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace interleave::csharp::tables {
namespace {

bool names_option(const Node* node, std::string_view option) {
    return node && (node->text == option || std::any_of(node->parts.begin(), node->parts.end(),
                                                        [&](const Node* part) { return names_option(part, option); }));
}

// The first argument of the member's attribute of that name.
const Node* argument_of(const MemberSyntax& member, std::string_view attribute_name) {
    for (const Attribute& attribute : member.attributes) {
        if (attribute.name == attribute_name && !attribute.arguments.empty()) return attribute.arguments[0]->parts[0];
    }
    return nullptr;
}

std::optional<long> plain_number(const Node& node) {
    long value = 0;
    const char* end = node.text.data() + node.text.size();
    if (node.kind != Kind::number_literal || std::from_chars(node.text.data(), end, value).ptr != end)
        return std::nullopt;
    return value;
}

// In bytes. No field is smaller than that.
long least_size(const Node* type) {
    const auto is_one_of = [&](std::initializer_list<std::string_view> words) {
        return type && type->kind == Kind::keyword_type &&
               std::find(words.begin(), words.end(), type->text) != words.end();
    };
    if (is_one_of({"decimal"})) return 16;
    if (is_one_of({"long", "ulong", "double", "nint", "nuint"})) return 8;
    if (is_one_of({"int", "uint", "float"})) return 4;
    return is_one_of({"short", "ushort", "char"}) ? 2 : 1;
}

bool overlap(const MemberSyntax& first, const MemberSyntax& second) {
    const Node* one = argument_of(first, "FieldOffset");
    const Node* other = argument_of(second, "FieldOffset");
    if (!one || !other) return false;
    const std::optional<long> start = plain_number(*one);
    const std::optional<long> other_start = plain_number(*other);
    if (!start || !other_start)
        return one->place.source->slice(one->place.span) == other->place.source->slice(other->place.span);
    return *start - *other_start < least_size(second.type) && *other_start - *start < least_size(first.type);
}

}  // namespace

const MemberSyntax* with_lock_if_synchronized(const MemberSyntax& syntax, const Member& member, MemberList& list) {
    // An iterator or an async method holds the lock only until it first suspends, which no statement can say.
    if (!syntax.body || syntax.yields || member.has(async_modifier) ||
        !names_option(argument_of(syntax, "MethodImpl"), "Synchronized")) {
        return &syntax;
    }
    const auto node = [&](Kind kind, std::vector<const Node*> parts = {}, std::string_view text = {}) {
        return &list.nodes.emplace_back(
            Node{.kind = kind, .place = syntax.place, .text = text, .parts = std::move(parts)});
    };
    const Node* gate = node(Kind::this_value);
    if (member.is_static()) {
        std::vector<const Node*> arguments;
        for (const TypeParameterSyntax& parameter : member.owner->parts[0]->type_parameters) {
            arguments.push_back(node(Kind::name, {}, parameter.name));
        }
        gate = node(Kind::type_of, {node(Kind::name, std::move(arguments), member.owner->name)});
    }
    const Node* body = syntax.body;
    if (body->kind != Kind::block) {
        const bool gives_value = syntax.type ? syntax.type->text != "void" : syntax.name == "get";
        Node* statement = node(gives_value ? Kind::return_statement : Kind::expression_statement, {body});
        statement->place = body->place;
        body = statement;
    }
    MemberSyntax& locked = list.syntax.emplace_back(syntax);
    locked.body = node(Kind::block, {node(Kind::lock_statement, {gate, body})});
    return &locked;
}

bool overlaps_another_field(const Member& field) {
    if (field.kind != MemberKind::field || !field.syntax || !field.attribute("FieldOffset")) return false;
    for (const TypeSyntax* part : field.owner->parts) {
        for (const MemberSyntax* other : part->members) {
            if (other != field.syntax && overlap(*field.syntax, *other)) return true;
        }
    }
    return false;
}

}  // namespace interleave::csharp::tables
