// Finds moves that lead to a set of states. Saturation keeps no trace of how it got there.
#pragma once
#include <functional>
#include <vector>

#include "solver/symbolic/space.h"

namespace interleave::symbolic {

// Gives some of a set's states that are wanted, if it has any.
using Aim = std::function<Set(const Set&)>;

struct Path {
    std::vector<Move> moves;
    State end;
};

// From the first state, and not a shortest one. A wanted state must be reachable.
[[nodiscard]] Path path_to(const Aim& aim, Space& space);

}  // namespace interleave::symbolic
