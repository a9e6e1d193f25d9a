// `=`, the operators that assign, and deconstruction.
#pragma once
#include "src/binder/context.h"
#include "src/binder/terms.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_assignment(Context c, const Node& node);
// Prefix or postfix.
[[nodiscard]] const Term* bind_increment(Context c, const Node& node);
// Gives a value to a tuple of targets, or to a declaration. The term is void.
[[nodiscard]] const Term* deconstruct(Context c, const Node& targets, const Value& value);
// The elements of a tuple, or what `Deconstruct` gives. Empty after an error.
[[nodiscard]] Terms take_apart(Context c, const Term* whole, std::size_t count, Sequence& sequence);

}  // namespace interleave::csharp
