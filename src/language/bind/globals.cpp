// Keeps GLOBAL's names, and has each bound when it is first needed.
#include "src/language/bind/globals.h"

#include <algorithm>
#include <span>
#include <utility>

#include "src/language/bind/declarations.h"
#include "src/language/catalog.h"
#include "src/language/limits.h"

namespace interleave::language {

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

void Globals::bind_all() {
    for (Symbol* symbol : in_order_) bind(*symbol, symbol->node->word_span);
}

void Globals::bind(Symbol& symbol, Span use) {
    if (symbol.progress == Symbol::Progress::bound || &symbol == open_enum_) return;
    if (symbol.progress == Symbol::Progress::being_bound) {
        typing_.refuse(use, in_ticks(symbol.node->word) + " is defined in terms of itself");
    }
    if (++open_declarations_ > limits::nesting) {
        typing_.refuse(use, past_limit("the nesting of declarations that use later ones", limits::nesting));
    }
    symbol.progress = Symbol::Progress::being_bound;
    const Symbol* outer_enum = std::exchange(open_enum_, symbol.kind == SymbolKind::enumeration ? &symbol : nullptr);
    bind_declaration(*this, symbol, program_);
    open_enum_ = outer_enum;
    symbol.progress = Symbol::Progress::bound;
    --open_declarations_;
}

const Symbol* Globals::declared(std::string_view name) const {
    const auto found = symbols_.find(name);
    return found == symbols_.end() ? nullptr : &found->second;
}

const Symbol* Globals::find(std::string_view name, Span use) {
    const auto found = symbols_.find(name);
    if (found == symbols_.end()) return nullptr;
    bind(found->second, use);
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

void Globals::count_shared_scalars(Span span, int scalars) {
    shared_scalars_ += scalars;
    if (shared_scalars_ > limits::shared_scalars) {
        typing_.refuse(span, past_limit("the number of values in shared variables", limits::shared_scalars));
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
