// Finds the implications that hold only because their premises never do.
#pragma once
#include <functional>
#include <vector>

#include "src/language/formula.h"

namespace interleave::temporal {

// The formula holds. `holds` is asked of others that have the same atoms.
[[nodiscard]] std::vector<Diagnostic> idle_premises(const Formula& formula, const Source& source,
                                                    const std::function<bool(const Formula&)>& holds);

}  // namespace interleave::temporal
