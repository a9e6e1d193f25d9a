// Finds the states of a set in which an invariant is false.
#pragma once
#include "solver/symbolic/space.h"

namespace interleave::symbolic {

// Some of them, if there are any.
[[nodiscard]] Set broken_invariants_in(const Set& set, Space& space);

}  // namespace interleave::symbolic
