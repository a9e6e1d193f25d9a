// Counts the states of a set, and the moves that they have.
#pragma once
#include <cstdint>
#include <string>

#include "solver/symbolic/events.h"

namespace interleave::symbolic {

struct Census {
    std::string exact_states;  // in decimal
    std::uint64_t states = 0;  // these two stop at the most that they can hold
    std::uint64_t transitions = 0;
};

// The set's moves must have been learned. Throws LimitReached.
[[nodiscard]] Census census_of(Node set, const Forest& forest, const Events& events, Budget& budget);

}  // namespace interleave::symbolic
