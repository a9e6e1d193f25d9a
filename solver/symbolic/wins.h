// Finds the wins in a set of reachable states.
#pragma once
#include <optional>

#include "solver/symbolic/space.h"

namespace interleave::symbolic {

// Some states that are wins or have a winning step, if the set has any.
[[nodiscard]] Set wins_in(const Set& set, Space& space);

struct Stuck {
    ThreadId victim;
    Set states;
};

// For the lowest thread that can be stuck. `reached` is all that can be, and has no other win.
[[nodiscard]] std::optional<Stuck> stuck_in(const Set& reached, Space& space);

}  // namespace interleave::symbolic
