// What GLOBAL declares. As in C#, a name may be used above its declaration, so each is checked when first needed.
#pragma once
#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "src/language/check/typing.h"
#include "src/language/load.h"
#include "src/language/parse/syntax.h"
#include "src/language/wording.h"

namespace interleave::language {

enum class SymbolKind : std::uint8_t { constant, variable, enumeration, structure, method };

struct Symbol {
    enum class Progress : std::uint8_t { unchecked, being_checked, checked };

    SymbolKind kind = SymbolKind::constant;
    int index = 0;  // into the program's list of its kind
    const Node* node = nullptr;
    const Node* declaration = nullptr;  // that holds a constant's or variable's declarator
    Progress progress = Progress::unchecked;
    std::unordered_map<std::string_view, int> members;
    int nesting = 0;  // of structs in a struct
};

// Every function throws InputError. Nodes that it is given must outlive it.
class Globals {
public:
    Globals(Program& program, const Overrides& overrides);

    void declare(const Node& member);
    // All but the bodies of methods.
    void check_declarations();
    void refuse_unused_overrides() const;

    [[nodiscard]] const Program& program() const { return program_; }
    [[nodiscard]] TypeTable& types() { return program_.types; }
    [[nodiscard]] const Typing& typing() const { return typing_; }
    [[nodiscard]] bool declares(std::string_view name) const { return symbols_.contains(name); }
    // Null if GLOBAL does not declare the name.
    const Symbol* find(std::string_view name, Span use);
    [[nodiscard]] const Symbol& symbol_of(const Type& enum_or_struct) const;
    [[nodiscard]] const std::vector<const Node*>& methods() const { return methods_; }
    // A member of the enum that is being declared, which its later members may name alone.
    [[nodiscard]] std::optional<Value> earlier_enum_member(std::string_view name) const;
    [[nodiscard]] Names names_of(std::initializer_list<SymbolKind> kinds) const;
    // The level's only `object`.
    [[nodiscard]] Expr only_monitor(Span use) const;

    // An array comes out with any_length.
    Type type_of(const Node& node);
    // Of a variable, so `void` is refused; empty for `var`.
    std::optional<Type> declared_type(const Node& node);
    // The value that `-D` gives a constant, if any.
    std::optional<Value> replacement(std::string_view name, const Type& type);

    // Counts a node against the limit for the whole program. One that keeps a long piece of text counts as several.
    void count_node(Span span, std::size_t text_bytes = 0);
    int& expression_depth() { return expression_depth_; }

private:
    void add(SymbolKind kind, std::size_t index, const Node& node, const Node* declaration = nullptr);
    void check(Symbol& symbol, Span use);
    void check_constant(const Symbol& symbol);
    void check_variable(const Symbol& symbol);
    void check_enum(Symbol& symbol);
    void check_struct(Symbol& symbol);
    void check_signature(const Symbol& symbol);
    void add_member(Symbol& symbol, const Node& member) const;
    Type named_type(const Node& node);
    Type collection_type(const Node& node, ObjectKind object);

    struct Replacement {
        std::string text;
        bool is_used = false;
    };

    Program& program_;
    Typing typing_;
    std::map<std::string, Replacement, std::less<>> replacements_;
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
