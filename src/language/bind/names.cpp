// Binds names, members and elements.
#include "src/language/bind/names.h"

#include <utility>

#include "src/language/bind/builtins.h"
#include "src/language/bind/expressions.h"
#include "src/language/left_out.h"

namespace interleave::language {
namespace {

Names members_in_catalog(std::string_view owner) {
    Names names;
    for (const CatalogEntry& entry : catalog()) {
        if (entry.owner == owner && (names.empty() || names.back() != entry.name)) names.push_back(entry.name);
    }
    return names;
}

bool owns_static_members(std::string_view name) {
    for (const CatalogEntry& entry : catalog()) {
        if (entry.owner == name) return entry.kind == EntryKind::function || entry.kind == EntryKind::constant;
    }
    return false;
}

std::string enum_that_has(const Program& program, std::string_view name) {
    for (const EnumType& enumeration : program.enums) {
        for (const EnumMember& member : enumeration.members) {
            if (member.name == name) return "; did you mean " + in_ticks(enumeration.name + "." + member.name) + "?";
        }
    }
    return "";
}

Expr bind_local(const Context& in, const Node& node, const LocalName& found) {
    const Local& local = in.scope.local(found.index);
    if (!found.is_ready) in.typing.refuse(node.span, in_ticks(node.word) + " is used in its own declaration");
    if (found.is_skipped && local.type.kind() == TypeKind::object) {
        in.typing.refuse(node.span, in_ticks(node.word) +
                                        " is given its object under another `case`; declare it "
                                        "before the `switch`");
    }
    if (!local.is_constant) return {.kind = ExprKind::local, .type = local.type, .index = found.index};
    in.scope.note_folded({.is_global = false, .index = found.index});
    return literal_of(local.type, found.constant, node.span);
}

Expr bind_static_member(const Context& in, const Node& node) {
    const Node& owner = node[0];
    if (const Symbol* symbol = in.globals.find(owner.word, owner.span)) {
        const Type type = in.globals.types().declared(TypeKind::enumeration, symbol->index);
        return literal_of(type, in.program.enums[symbol->index].members[member_index(in, type, node)].value, node.span);
    }
    const CatalogEntry& entry = entry_named(in, owner.word, node);
    if (!entry.constant) in.typing.refuse(node.span, "call this with parentheses: " + in_ticks(entry.signature));
    return literal_of(Type::of(entry.constant->type), entry.constant->value, node.span);
}

Expr bind_length(const Context& in, Expr array, const Node& node) {
    static_cast<void>(entry_named(in, "array", node));
    if (array.type.length() == Type::any_length)
        return expr_of(ExprKind::length, int_type, node.span, std::move(array));
    in.scope.note_folded({.is_global = array.kind == ExprKind::global, .index = array.index});
    return literal_of(int_type, array.type.length(), node.span);
}

}  // namespace

Expr bind_name(const Context& in, const Node& node) {
    if (node.word == "true" || node.word == "false")
        return literal_of(bool_type, node.word == "true" ? 1 : 0, node.span);
    if (const LocalName* found = in.scope.find(node.word)) return bind_local(in, node, *found);
    if (const auto me = node.word == "me" ? in.scope.read_me() : std::nullopt)
        return literal_of(int_type, *me, node.span);
    if (const auto value = in.globals.earlier_enum_member(node.word)) return literal_of(int_type, *value, node.span);
    const Symbol* symbol = in.globals.find(node.word, node.span);
    if (symbol == nullptr) refuse_unknown(in, node);
    if (symbol->kind == SymbolKind::constant) {
        const Constant& constant = in.program.constants[symbol->index];
        return literal_of(constant.type, constant.value, node.span);
    }
    if (symbol->kind != SymbolKind::variable) {
        const bool is_method = symbol->kind == SymbolKind::method;
        in.typing.refuse(node.span, in_ticks(node.word) + (is_method ? " is a method; call it with parentheses"
                                                                     : " is a type, not a value"));
    }
    return {.kind = ExprKind::global, .type = in.program.globals[symbol->index].type, .index = symbol->index};
}

Expr bind_member(const Context& in, const Node& node) {
    if (is_static_owner(in, node[0])) return bind_static_member(in, node);
    Expr owner = bind_expression(in, node[0]);
    const Type type = owner.type;
    if (type.is_array()) return bind_length(in, std::move(owner), node);
    if (type.kind() == TypeKind::object) {
        const CatalogEntry& entry = entry_named(in, name_of(type.object()), node);
        if (entry.kind != EntryKind::property) {
            in.typing.refuse(node.span, "call this with parentheses: " + in_ticks(entry.signature));
        }
        return bind_builtin_call(in, node, entry, std::move(owner));
    }
    if (type.kind() != TypeKind::structure) {
        in.typing.refuse(node.word_span, in.typing.describe(type) + " has no member " + in_ticks(node.word));
    }
    const int index = member_index(in, type, node);
    Expr field =
        expr_of(ExprKind::field, in.program.structs[type.index()].fields[index].type, node.span, std::move(owner));
    field.index = index;
    return field;
}

Expr bind_element(const Context& in, const Node& node) {
    Expr array = bind_expression(in, node[0]);
    if (!array.type.is_array()) {
        in.typing.refuse(node[0].span,
                         in.typing.quote(node[0].span) + " is " + in.typing.describe(array.type) + ", not an array");
    }
    const Type type = array.type.element();
    return expr_of(ExprKind::element, type, node.span, std::move(array), bind_value_as(in, node[1], int_type));
}

int member_index(const Context& in, const Type& type, const Node& node) {
    const Symbol& symbol = in.globals.symbol_of(type);
    if (const auto found = symbol.members.find(node.word); found != symbol.members.end()) return found->second;
    Names known(symbol.members.size());
    for (const auto& [member_name, index] : symbol.members) known[index] = member_name;
    in.typing.refuse(node.word_span, in.typing.describe(type) + " has no member " + in_ticks(node.word) +
                                         nearest_or_choices(node.word, known));
}

const CatalogEntry& entry_named(const Context& in, std::string_view owner, const Node& node) {
    if (const CatalogEntry* entry = find_entry(owner, node.word)) return *entry;
    std::string advice = owner == "object" ? "; use it with `lock` or `Monitor`, as in `Monitor.Wait(o)`"
                                           : nearest_or_choices(node.word, members_in_catalog(owner));
    if (const auto instead = instead_of(std::string(owner).append(".").append(node.word)))
        advice = "; " + std::string(*instead);
    in.typing.refuse(node.word_span,
                     in_ticks(owner) + " has no " + in_ticks(node.word) + " in the level language" + advice);
}

bool is_static_owner(const Context& in, const Node& node) {
    if (!node.is(NodeKind::name) || in.scope.find(node.word) != nullptr) return false;
    const Symbol* symbol = in.globals.find(node.word, node.span);
    return symbol != nullptr ? symbol->kind == SymbolKind::enumeration : owns_static_members(node.word);
}

void refuse_unknown(const Context& in, const Node& node) {
    const std::string name = in_ticks(node.word);
    if (const auto cause = left_out_cause(node.word)) in.typing.refuse(node.span, *cause);
    if (node.word == "me") {
        in.typing.refuse(node.span,
                         "`me` exists only in a section such as `WORKER[2]:`; pass it to a method as a value");
    }
    const CatalogEntry* builtin = find_entry("", node.word);
    if (builtin != nullptr && builtin->calling) {
        in.typing.refuse(node.span, name + " is no value; write it as a statement: " + in_ticks(builtin->signature));
    }
    if (object_named(node.word) || owns_static_members(node.word)) {
        in.typing.refuse(node.span, name + " is a type, not a value or a method");
    }
    Names known = in.scope.names();
    const Names declared = in.globals.names_of({SymbolKind::constant, SymbolKind::variable, SymbolKind::method,
                                                SymbolKind::enumeration, SymbolKind::structure});
    known.insert(known.end(), declared.begin(), declared.end());
    for (const CatalogEntry& entry : catalog()) {
        if (entry.kind == EntryKind::function || entry.kind == EntryKind::constant ||
            entry.kind == EntryKind::keyword) {
            known.push_back(entry.owner.empty() ? entry.name : entry.owner);
        }
    }
    std::string advice = enum_that_has(in.program, node.word);
    if (advice.empty()) advice = did_you_mean(node.word, known);
    if (const auto instead = instead_of(node.word); instead && advice.empty()) advice = "; " + std::string(*instead);
    if (advice.empty()) advice = "; declare it above this line, or in `GLOBAL:`";
    in.typing.refuse(node.span, "unknown name " + name + advice);
}

}  // namespace interleave::language
