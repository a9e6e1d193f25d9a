// Checks expressions: resolves their names and gives them types.
#pragma once
#include <optional>
#include <span>

#include "src/language/catalog.h"
#include "src/language/check/globals.h"
#include "src/language/check/scope.h"

namespace interleave::language {

struct ArrayShape {
    std::optional<Type> element;  // empty for `var a = new[] { ... }`
    int length = 0;
    std::span<const Node> items;
};

// Every function throws InputError.
class ExpressionChecker {
public:
    ExpressionChecker(Globals& globals, Scope& scope) : globals_(globals), scope_(scope) {}

    [[nodiscard]] const Program& program() const { return globals_.program(); }
    [[nodiscard]] TypeTable& types() { return globals_.types(); }
    [[nodiscard]] const Typing& typing() const { return globals_.typing(); }

    // A scalar, a struct or an object. `wanted` gives `new()` and `default` their type.
    [[nodiscard]] Expr value(const Node& node, const Type* wanted = nullptr);
    [[nodiscard]] Expr value_as(const Node& node, const Type& type);
    // One that may stand as a statement.
    [[nodiscard]] Expr effect(const Node& node);
    // Checks the names in text, or in an exception's argument, that is never evaluated.
    void message(const Node& node);

    // What a declarator gives its variable, if anything. `declared` is empty for `var`.
    [[nodiscard]] std::optional<Expr> first_value_of(const std::optional<Type>& declared, const Node& declarator);
    // The literal that a `const` declarator gives.
    [[nodiscard]] Expr constant(const Node& type, const Node& declarator);
    // The type that a `new` spells out.
    [[nodiscard]] std::optional<Type> created_type(const Node& node);
    [[nodiscard]] ArrayShape array_shape(const std::optional<Type>& declared, const Node& declarator);

private:
    // expressions.cpp
    Expr any(const Node& node, const Type* wanted = nullptr);
    Expr of_its_kind(const Node& node, const Type* wanted);
    Expr chain(std::span<const Node> operands);
    Expr prefix(const Node& node);
    Expr increment(const Node& node);
    Expr assignment(const Node& node);
    Expr conditional(const Node& node, const Type* wanted);
    Expr cast(const Node& node);
    Expr target(const Node& node);

    // names.cpp
    Expr name(const Node& node);
    Expr local_name(const Node& node, const LocalName& found);
    Expr member(const Node& node);
    Expr static_member(const Node& node);
    Expr array_length(Expr array, const Node& node);
    Expr element(const Node& node);
    [[nodiscard]] int member_index(const Type& type, const Node& node) const;
    [[nodiscard]] const CatalogEntry& entry_named(std::string_view owner, const Node& node) const;
    // Whether the node names a type or a class such as Monitor, and no variable.
    [[nodiscard]] bool is_static_owner(const Node& node);
    [[noreturn]] void refuse_unknown(const Node& node) const;

    // creation.cpp
    Expr new_array(const std::optional<Type>& declared, const Node& declarator);
    Expr new_struct(const Node& node, const Type* wanted);
    void name_fields(const Node& list, Expr& made);
    Expr default_value(const Node& node, const Type* wanted);

    // calls.cpp
    Expr call(const Node& node);
    Expr method_call(const Node& node, const Symbol& symbol);
    Expr array_argument(const Node& node, const Type& type);
    Expr reference(const Node& node, std::string_view keyword, const Type* type);
    Expr new_out_variable(const Node& node, const Type& wanted);

    // builtins.cpp
    Expr builtin_call(const Node& node, const CatalogEntry& named, std::optional<Expr> object);
    void add_operand(Operand operand, const Node& argument, Expr& call);
    Expr plain_operand(Operand operand, const Node& argument, const Type& first);
    Expr operand_of_any_type(Operand operand, const Node& argument);
    void add_pieces(const Node& node, std::vector<Expr>& pieces);
    [[nodiscard]] Expr printed_value(Expr value) const;

    Globals& globals_;
    Scope& scope_;
};

}  // namespace interleave::language
