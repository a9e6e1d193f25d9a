// Binds operators and assignments, and hands each other expression to the part for its kind.
#pragma once
#include <span>

#include "src/language/bind/context.h"

namespace interleave::language {

// Of any type, a whole array and `void` included. `wanted` gives `new()` and `default` their type.
[[nodiscard]] Expr bind_expression(const Context& in, const Node& node, const Type* wanted = nullptr);
// A scalar, a struct or an object.
[[nodiscard]] Expr bind_value(const Context& in, const Node& node, const Type* wanted = nullptr);
[[nodiscard]] Expr bind_value_as(const Context& in, const Node& node, const Type& type);
// One that may stand as a statement.
[[nodiscard]] Expr bind_effect(const Context& in, const Node& node);
// A place that may be changed.
[[nodiscard]] Expr bind_target(const Context& in, const Node& node);
// Some or all of a chain's operands.
[[nodiscard]] Expr bind_chain(const Context& in, std::span<const Node> operands);

}  // namespace interleave::language
