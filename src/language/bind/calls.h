// Binds calls, and the arguments of a level's own methods.
#pragma once
#include <string_view>

#include "src/language/bind/context.h"

namespace interleave::language {

[[nodiscard]] Expr bind_call(const Context& in, const Node& node);
// An argument that starts with `keyword`, which is `ref` or `out`. `type` is null where any will do.
[[nodiscard]] Expr bind_reference(const Context& in, const Node& node, std::string_view keyword, const Type* type);

}  // namespace interleave::language
