// The outcomes of a litmus test by the axioms of RC11 (Lahav and others, 2017), as docs/engineers/memory-models.md
// amends them. It builds whole executions as graphs, and shares nothing with the machine.
#pragma once
#include <set>
#include <string>

#include "tests/random/litmus.h"

namespace interleave::random_levels {

// Each is a line as level_of() prints it.
[[nodiscard]] std::set<std::string> outcomes_by_axioms(const Litmus& litmus);

}  // namespace interleave::random_levels
