// Says which part of a formula a run makes false, and where.
#pragma once
#include <string>

#include "src/language/formula.h"

namespace interleave {

// A sentence or two. The formula is false on the lasso, whose states are numbered by the moves that reach them.
[[nodiscard]] std::string explain_broken_property(const Source& source, const Formula& formula, const Lasso& lasso);

}  // namespace interleave
