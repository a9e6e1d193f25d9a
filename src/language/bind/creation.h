// Binds first values: constants, new arrays and new structs.
#pragma once
#include <optional>
#include <span>

#include "src/language/bind/context.h"

namespace interleave::language {

struct ArrayShape {
    std::optional<Type> element;  // empty for `var a = new[] { ... }`
    int length = 0;
    std::span<const Node> items;
};

// What a declarator gives its variable, if anything. `declared` is empty for `var`.
[[nodiscard]] std::optional<Expr> bind_first_value(const Context& in, const std::optional<Type>& declared,
                                                   const Node& declarator);
// The literal that a `const` declarator gives.
[[nodiscard]] Expr bind_constant(const Context& in, const Node& type, const Node& declarator);
[[nodiscard]] Expr bind_new_struct(const Context& in, const Node& node, const Type* wanted);
[[nodiscard]] Expr bind_default(const Context& in, const Node& node, const Type* wanted);

// The type that a `new` spells out.
[[nodiscard]] std::optional<Type> created_type(const Context& in, const Node& node);
[[nodiscard]] ArrayShape array_shape(const Context& in, const std::optional<Type>& declared, const Node& declarator);

}  // namespace interleave::language
