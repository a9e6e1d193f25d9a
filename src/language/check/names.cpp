// Checks names, members and elements.
#include <utility>

#include "src/language/check/expressions.h"
#include "src/language/check/literals.h"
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

}  // namespace

Expr ExpressionChecker::name(const Node& node) {
    if (node.word == "true" || node.word == "false")
        return literal_of(bool_type, node.word == "true" ? 1 : 0, node.span);
    if (const LocalName* found = scope_.find(node.word)) return local_name(node, *found);
    if (const auto me = node.word == "me" ? scope_.read_me() : std::nullopt)
        return literal_of(int_type, *me, node.span);
    if (const auto value = globals_.earlier_enum_member(node.word)) return literal_of(int_type, *value, node.span);
    const Symbol* symbol = globals_.find(node.word, node.span);
    if (symbol == nullptr) refuse_unknown(node);
    if (symbol->kind == SymbolKind::constant) {
        const Constant& constant = program().constants[symbol->index];
        return literal_of(constant.type, constant.value, node.span);
    }
    if (symbol->kind != SymbolKind::variable) {
        const bool is_method = symbol->kind == SymbolKind::method;
        typing().refuse(node.span, in_ticks(node.word) + (is_method ? " is a method; call it with parentheses"
                                                                    : " is a type, not a value"));
    }
    return {.kind = ExprKind::global, .type = program().globals[symbol->index].type, .index = symbol->index};
}

Expr ExpressionChecker::local_name(const Node& node, const LocalName& found) {
    const Local& local = scope_.local(found.index);
    if (!found.is_ready) typing().refuse(node.span, in_ticks(node.word) + " is used in its own declaration");
    if (found.is_skipped && local.type.kind() == TypeKind::object) {
        typing().refuse(node.span, in_ticks(node.word) +
                                       " is given its object under another `case`; declare it "
                                       "before the `switch`");
    }
    if (!local.is_constant) return {.kind = ExprKind::local, .type = local.type, .index = found.index};
    scope_.note_folded({.is_global = false, .index = found.index});
    return literal_of(local.type, found.constant, node.span);
}

void ExpressionChecker::refuse_unknown(const Node& node) const {
    const std::string name = in_ticks(node.word);
    if (const auto cause = left_out_cause(node.word)) typing().refuse(node.span, *cause);
    if (node.word == "me") {
        typing().refuse(node.span,
                        "`me` exists only in a section such as `WORKER[2]:`; pass it to a method as a value");
    }
    const CatalogEntry* builtin = find_entry("", node.word);
    if (builtin != nullptr && builtin->calling) {
        typing().refuse(node.span, name + " is no value; write it as a statement: " + in_ticks(builtin->signature));
    }
    if (object_named(node.word) || owns_static_members(node.word)) {
        typing().refuse(node.span, name + " is a type, not a value or a method");
    }
    Names known = scope_.names();
    const Names declared = globals_.names_of({SymbolKind::constant, SymbolKind::variable, SymbolKind::method,
                                              SymbolKind::enumeration, SymbolKind::structure});
    known.insert(known.end(), declared.begin(), declared.end());
    for (const CatalogEntry& entry : catalog()) {
        if (entry.kind == EntryKind::function || entry.kind == EntryKind::constant ||
            entry.kind == EntryKind::keyword) {
            known.push_back(entry.owner.empty() ? entry.name : entry.owner);
        }
    }
    std::string advice = enum_that_has(program(), node.word);
    if (advice.empty()) advice = did_you_mean(node.word, known);
    if (advice.empty() && (node.word == "Assert" || node.word == "assert")) advice = "; did you mean `Debug.Assert`?";
    if (advice.empty()) advice = "; declare it above this line, or in `GLOBAL:`";
    typing().refuse(node.span, "unknown name " + name + advice);
}

bool ExpressionChecker::is_static_owner(const Node& node) {
    if (!node.is(NodeKind::name) || scope_.find(node.word) != nullptr) return false;
    const Symbol* symbol = globals_.find(node.word, node.span);
    return symbol != nullptr ? symbol->kind == SymbolKind::enumeration : owns_static_members(node.word);
}

const CatalogEntry& ExpressionChecker::entry_named(std::string_view owner, const Node& node) const {
    if (const CatalogEntry* entry = find_entry(owner, node.word)) return *entry;
    std::string advice = owner == "object" ? "; use it with `lock` or `Monitor`, as in `Monitor.Wait(o)`"
                                           : nearest_or_choices(node.word, members_in_catalog(owner));
    if (const auto instead = instead_of_member(owner, node.word)) advice = "; " + std::string(*instead);
    typing().refuse(node.word_span,
                    in_ticks(owner) + " has no " + in_ticks(node.word) + " in the level language" + advice);
}

int ExpressionChecker::member_index(const Type& type, const Node& node) const {
    const Symbol& symbol = globals_.symbol_of(type);
    if (const auto found = symbol.members.find(node.word); found != symbol.members.end()) return found->second;
    Names known(symbol.members.size());
    for (const auto& [member_name, index] : symbol.members) known[index] = member_name;
    typing().refuse(node.word_span, typing().describe(type) + " has no member " + in_ticks(node.word) +
                                        nearest_or_choices(node.word, known));
}

Expr ExpressionChecker::static_member(const Node& node) {
    const Node& owner = node[0];
    if (const Symbol* symbol = globals_.find(owner.word, owner.span)) {
        const Type type = types().declared(TypeKind::enumeration, symbol->index);
        return literal_of(type, program().enums[symbol->index].members[member_index(type, node)].value, node.span);
    }
    const CatalogEntry& entry = entry_named(owner.word, node);
    if (!entry.constant) typing().refuse(node.span, "call this with parentheses: " + in_ticks(entry.signature));
    return literal_of(Type::of(entry.constant->type), entry.constant->value, node.span);
}

Expr ExpressionChecker::member(const Node& node) {
    if (is_static_owner(node[0])) return static_member(node);
    Expr owner = any(node[0]);
    const Type type = owner.type;
    if (type.is_array()) return array_length(std::move(owner), node);
    if (type.kind() == TypeKind::object) {
        const CatalogEntry& entry = entry_named(name_of(type.object()), node);
        if (entry.kind != EntryKind::property) {
            typing().refuse(node.span, "call this with parentheses: " + in_ticks(entry.signature));
        }
        return builtin_call(node, entry, std::move(owner));
    }
    if (type.kind() != TypeKind::structure) {
        typing().refuse(node.word_span, typing().describe(type) + " has no member " + in_ticks(node.word));
    }
    const int index = member_index(type, node);
    Expr field =
        expr_of(ExprKind::field, program().structs[type.index()].fields[index].type, node.span, std::move(owner));
    field.index = index;
    return field;
}

Expr ExpressionChecker::array_length(Expr array, const Node& node) {
    static_cast<void>(entry_named("array", node));
    if (array.type.length() == Type::any_length)
        return expr_of(ExprKind::length, int_type, node.span, std::move(array));
    scope_.note_folded({.is_global = array.kind == ExprKind::global, .index = array.index});
    return literal_of(int_type, array.type.length(), node.span);
}

Expr ExpressionChecker::element(const Node& node) {
    Expr array = any(node[0]);
    if (!array.type.is_array()) {
        typing().refuse(node[0].span,
                        typing().quote(node[0].span) + " is " + typing().describe(array.type) + ", not an array");
    }
    const Type type = array.type.element();
    return expr_of(ExprKind::element, type, node.span, std::move(array), value_as(node[1], int_type));
}

}  // namespace interleave::language
