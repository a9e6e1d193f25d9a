// What GLOBAL declares. As in C#, a name may be used above its declaration, so each is bound when first needed.
#pragma once
#include <optional>
#include <string>
#include <unordered_map>

#include "src/language/bind/typing.h"
#include "src/language/parse/syntax.h"
#include "src/language/warnings.h"
#include "src/language/wording.h"

namespace interleave::language {

class Replacements;

enum class SymbolKind : std::uint8_t { constant, variable, enumeration, structure, method };

struct Symbol {
    enum class Progress : std::uint8_t { unbound, being_bound, bound };

    SymbolKind kind = SymbolKind::constant;
    int index = 0;  // into the program's list of its kind
    const Node* node = nullptr;
    const Node* declaration = nullptr;  // that holds a constant's or variable's declarator
    Progress progress = Progress::unbound;
    std::unordered_map<std::string_view, int> members;
    int nesting = 0;  // of structs in a struct
};

// Every function throws InputError. Nodes that it is given must outlive it.
class Globals {
public:
    Globals(Program& program, Replacements& replacements, Warnings& warnings)
        : program_(program), typing_(program), replacements_(replacements), warnings_(warnings) {}

    void declare(const Node& member);
    // All but the bodies of methods.
    void bind_all();

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] TypeTable& types() { return program_.types; }
    [[nodiscard]] const Typing& typing() const { return typing_; }
    [[nodiscard]] bool declares(std::string_view name) const { return symbols_.contains(name); }
    // Both are null if GLOBAL does not declare the name. Only find() has the symbol bound.
    [[nodiscard]] const Symbol* declared(std::string_view name) const;
    const Symbol* find(std::string_view name, Span use);
    [[nodiscard]] const Symbol& symbol_of(const Type& enum_or_struct) const;
    [[nodiscard]] const std::vector<const Node*>& methods() const { return methods_; }
    // A member of the enum that is being declared, which its later members may name alone.
    [[nodiscard]] std::optional<Value> earlier_enum_member(std::string_view name) const;
    [[nodiscard]] Names names_of(std::initializer_list<SymbolKind> kinds) const;
    // The level's only `object`.
    [[nodiscard]] Expr only_monitor(Span use) const;

    void note_monitor(int global) { monitors_.push_back(global); }

    [[nodiscard]] Replacements& replacements() { return replacements_; }
    [[nodiscard]] Warnings& warnings() { return warnings_; }

    void count_shared_scalars(Span span, int scalars);
    // Counts a node against the limit for the whole program. One that keeps a long piece of text counts as several.
    void count_node(Span span, std::size_t text_bytes = 0);
    int& expression_depth() { return expression_depth_; }

private:
    void add(SymbolKind kind, std::size_t index, const Node& node, const Node* declaration = nullptr);
    void bind(Symbol& symbol, Span use);

    Program& program_;
    Typing typing_;
    Replacements& replacements_;
    Warnings& warnings_;
    std::unordered_map<std::string_view, Symbol> symbols_;
    std::vector<Symbol*> in_order_;
    std::vector<const Node*> methods_;
    std::vector<int> monitors_;
    const Symbol* open_enum_ = nullptr;
    int open_declarations_ = 0;
    int expression_depth_ = 0;
    int nodes_ = 0;
    int shared_scalars_ = 0;
};

}  // namespace interleave::language
