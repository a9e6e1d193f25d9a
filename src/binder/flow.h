// Where control can go.
#pragma once
#include "src/bound/tree.h"

namespace interleave::csharp {

// Whether the end of a statement can be reached from its start, by C#'s rules.
[[nodiscard]] bool can_complete(const Term* statement);

}  // namespace interleave::csharp
