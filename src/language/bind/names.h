// Binds names, members and elements.
#pragma once
#include <string_view>

#include "src/language/bind/context.h"
#include "src/language/catalog.h"

namespace interleave::language {

[[nodiscard]] Expr bind_name(const Context& in, const Node& node);
[[nodiscard]] Expr bind_member(const Context& in, const Node& node);
[[nodiscard]] Expr bind_element(const Context& in, const Node& node);

// Of the enum's or struct's member that the node's word names.
[[nodiscard]] int member_index(const Context& in, const Type& type, const Node& node);
// The built-in member that the node's word names.
[[nodiscard]] const CatalogEntry& entry_named(const Context& in, std::string_view owner, const Node& node);
// Whether the node names a type or a class such as Monitor, and no variable.
[[nodiscard]] bool is_static_owner(const Context& in, const Node& node);
[[noreturn]] void refuse_unknown(const Context& in, const Node& node);

}  // namespace interleave::language
