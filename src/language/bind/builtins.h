// Binds calls of built-ins, as the catalog describes them.
#pragma once
#include <optional>

#include "src/language/bind/context.h"
#include "src/language/catalog.h"

namespace interleave::language {

// `node` is a call, or the member that reads a property. `named` is the first overload of the name.
[[nodiscard]] Expr bind_builtin_call(const Context& in, const Node& node, const CatalogEntry& named,
                                     std::optional<Expr> object);

}  // namespace interleave::language
