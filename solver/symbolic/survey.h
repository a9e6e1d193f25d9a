// Watches random schedules, to see which parts of a state change and which are used together.
#pragma once
#include <set>
#include <vector>

#include "solver/symbolic/variables.h"
#include "src/machine/machine.h"

namespace interleave::symbolic {

// A guess, on which only speed depends.
struct Survey {
    std::vector<bool> changes;           // by part
    std::set<std::vector<Part>> groups;  // what one step or invariant used, sorted
};

// Throws LimitReached.
[[nodiscard]] Survey survey(const Machine& machine, const State& first, Budget& budget);

}  // namespace interleave::symbolic
