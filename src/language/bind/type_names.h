// Finds the type that a name, with its brackets, stands for.
#pragma once
#include <optional>

#include "src/language/bind/globals.h"

namespace interleave::language {

// Both throw InputError. An array comes out with any_length.
[[nodiscard]] Type bind_type(Globals& globals, const Node& node);
// Of a variable, so `void` is refused; empty for `var`.
[[nodiscard]] std::optional<Type> bind_declared_type(Globals& globals, const Node& node);

}  // namespace interleave::language
