// What a name means, alone or after a dot.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

// Of a `name` or a `member`.
[[nodiscard]] Value bind_name(Context c, const Node& node, bool is_called = false);
[[nodiscard]] bool is_discard(Context c, const Node& node);
// Null for `var`.
[[nodiscard]] const Type* declared_type(Context c, const Node& syntax);

}  // namespace interleave::csharp
