// Keeps GLOBAL's names, and finds what a name or a type stands for.
#include "src/language/check/globals.h"

#include <algorithm>

#include "src/language/catalog.h"
#include "src/language/check/expressions.h"
#include "src/language/left_out.h"
#include "src/language/limits.h"
#include "src/language/parse/parser.h"

namespace interleave::language {

Globals::Globals(Program& program, const Overrides& overrides) : program_(program), typing_(program) {
    for (const auto& [name, text] : overrides.constants) replacements_[name] = {text};
}

void Globals::declare(const Node& member) {
    const std::string name(member.word);
    if (member.is(NodeKind::enum_declaration)) {
        add(SymbolKind::enumeration, program_.enums.size(), member);
        program_.enums.push_back({name});
    } else if (member.is(NodeKind::struct_declaration)) {
        add(SymbolKind::structure, program_.structs.size(), member);
        program_.structs.push_back({name});
    } else if (member.is(NodeKind::method)) {
        add(SymbolKind::method, program_.methods.size(), member);
        program_.methods.push_back({.name = name, .span = member.span});
        methods_.push_back(&member);
    } else {
        for (const Node& variable : std::span(member.children).subspan(1)) {
            if (member.is_const) {
                add(SymbolKind::constant, program_.constants.size(), variable, &member);
                program_.constants.push_back({.name = std::string(variable.word), .span = variable.span});
            } else {
                add(SymbolKind::variable, program_.globals.size(), variable, &member);
                program_.globals.push_back({std::string(variable.word), {}, variable.span, member.is_volatile});
            }
        }
    }
}

void Globals::add(SymbolKind kind, std::size_t index, const Node& node, const Node* declaration) {
    const CatalogEntry* entry = find_entry("", node.word);
    const bool is_type = kind == SymbolKind::enumeration || kind == SymbolKind::structure;
    if (node.word == "me" || (is_type && (object_named(node.word) || node.word == "var")) ||
        (kind == SymbolKind::method && entry != nullptr && entry->calling)) {
        typing_.refuse(node.word_span, in_ticks(node.word) + " is built in; pick another name");
    }
    const auto [found, is_new] = symbols_.emplace(node.word, Symbol{kind, static_cast<int>(index), &node, declaration});
    if (!is_new) {
        const int line = program_.source.position(found->second.node->word_span.begin).line;
        throw InputError(program_.source, node.word_span,
                         in_ticks(node.word) + " is already declared, on line " + std::to_string(line) +
                             (kind == SymbolKind::method ? "; methods can't be overloaded" : ""),
                         {line});
    }
    in_order_.push_back(&found->second);
}

const Symbol* Globals::find(std::string_view name, Span use) {
    const auto found = symbols_.find(name);
    if (found == symbols_.end()) return nullptr;
    check(found->second, use);
    return &found->second;
}

const Symbol& Globals::symbol_of(const Type& enum_or_struct) const {
    const int index = enum_or_struct.index();
    return symbols_.at(enum_or_struct.kind() == TypeKind::enumeration ? program_.enums[index].name
                                                                      : program_.structs[index].name);
}

std::optional<Value> Globals::earlier_enum_member(std::string_view name) const {
    if (open_enum_ == nullptr || !open_enum_->members.contains(name)) return std::nullopt;
    return program_.enums[open_enum_->index].members[open_enum_->members.at(name)].value;
}

Names Globals::names_of(std::initializer_list<SymbolKind> kinds) const {
    Names names;
    for (const Symbol* symbol : in_order_) {
        if (std::find(kinds.begin(), kinds.end(), symbol->kind) != kinds.end()) names.push_back(symbol->node->word);
    }
    return names;
}

Expr Globals::only_monitor(Span use) const {
    if (monitors_.size() != 1 || program_.globals[monitors_[0]].type.is_array()) {
        typing_.refuse(use, "name the object to use: it can be left out only in a level with exactly one `object`");
    }
    return {.kind = ExprKind::global, .type = program_.globals[monitors_[0]].type, .span = use, .index = monitors_[0]};
}

Type Globals::type_of(const Node& node) {
    Type type = named_type(node);
    const bool is_collection = !type.arguments().empty();
    if (!is_collection && !node.children.empty()) typing_.refuse(node.span, in_ticks(node.word) + " takes no `<...>`");
    if (node.is_array && type.kind() == TypeKind::none) typing_.refuse(node.span, "there are no arrays of `void`");
    if (node.is_array) type = types().array_of(type, Type::any_length);
    return type;
}

std::optional<Type> Globals::declared_type(const Node& node) {
    if (node.word == "var" && !node.is_array && node.children.empty()) return std::nullopt;
    const Type type = type_of(node);
    if (type.kind() == TypeKind::none) typing_.refuse(node.span, "`void` is only for a method that gives no value");
    return type;
}

Type Globals::named_type(const Node& node) {
    constexpr auto scalar_names = std::to_array<std::string_view>({"void", "bool", "byte", "int", "long", "double"});
    const auto scalar = std::find(scalar_names.begin(), scalar_names.end(), node.word) - scalar_names.begin();
    if (scalar < std::ssize(scalar_names)) return Type::of(static_cast<TypeKind>(scalar));
    if (const auto object = object_named(node.word)) {
        return facts_of(*object).is_collection ? collection_type(node, *object) : types().object(*object);
    }
    if (const auto found = symbols_.find(node.word); found != symbols_.end()) {
        Symbol& symbol = found->second;
        if (symbol.kind == SymbolKind::enumeration) return types().declared(TypeKind::enumeration, symbol.index);
        if (symbol.kind != SymbolKind::structure) {
            typing_.refuse(node.word_span,
                           in_ticks(node.word) + " is no type; is a `;` or an operator missing after it?");
        }
        check(symbol, node.word_span);
        return types().declared(TypeKind::structure, symbol.index);
    }
    if (const auto cause = left_out_cause(node.word)) typing_.refuse(node.word_span, *cause);
    if (node.word == "var") typing_.refuse(node.word_span, "`var` is only for a variable with a value; name the type");
    if (node.word == "Thread") typing_.refuse(node.span, left_out("a `Thread` object", "each thread is a section"));
    if (node.word == "Random") typing_.refuse(node.span, left_out("a `Random` object", "call `Random.Next(a, b)`"));
    Names known = names_of({SymbolKind::enumeration, SymbolKind::structure});
    for (const CatalogEntry& entry : catalog()) {
        const bool starts_statement = entry.name == "var" || entry.name == "return" || entry.name == "const";
        if (entry.kind == EntryKind::type || entry.kind == EntryKind::object || starts_statement)
            known.push_back(entry.name);
    }
    typing_.refuse(node.word_span, "unknown type " + in_ticks(node.word) + did_you_mean(node.word, known));
}

Type Globals::collection_type(const Node& node, ObjectKind object) {
    const std::string example = in_ticks(std::string(node.word) + "<int>");
    if (node.children.empty()) typing_.refuse(node.span, "say what it holds, as in " + example);
    const Type item = type_of(node[0]);
    if (item.kind() == TypeKind::none || item.kind() == TypeKind::object) {
        typing_.refuse(node[0].span, "a collection holds numbers, bools, enums or structs, as in " + example);
    }
    return types().object(object, {item});
}

std::optional<Value> Globals::replacement(std::string_view name, const Type& type) {
    const auto found = replacements_.find(name);
    if (found == replacements_.end()) return std::nullopt;
    found->second.is_used = true;
    try {
        const Source text("-D", found->second.text);
        Scope scope(program_);
        const Expr value = ExpressionChecker(*this, scope).value_as(parse_value(text), type);
        if (value.kind != ExprKind::literal) throw InputError("the value is no constant");
        return value.value;
    } catch (const InputError& error) {
        throw InputError(in_ticks("-D " + found->first + "=" + found->second.text) + " can't replace the constant " +
                         typing_.describe(type) + ": " + error.cause());
    }
}

void Globals::refuse_unused_overrides() const {
    for (const auto& [name, replacement] : replacements_) {
        if (replacement.is_used) continue;
        throw InputError("`-D` names " + in_ticks(name) + ", which is no `const` of this level" +
                         nearest_or_choices(name, names_of({SymbolKind::constant})));
    }
}

void Globals::count_node(Span span, std::size_t text_bytes) {
    nodes_ += 1 + static_cast<int>(text_bytes / sizeof(Expr));
    if (nodes_ > limits::program_nodes) {
        typing_.refuse(
            span, past_limit("the number of statements, operators and operands in all threads", limits::program_nodes));
    }
}

}  // namespace interleave::language
