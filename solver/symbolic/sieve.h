// Picks the states of a set by the machine's answers in them.
#pragma once
#include <functional>

#include "solver/symbolic/events.h"

namespace interleave::symbolic {

using AnswerTest = std::function<bool(const Answer&)>;

// The set's states must be reachable. What is not yet known of them is learned, so no quota may be in force.
[[nodiscard]] Node states_with_no(const AnswerTest& test, Node set, Forest& forest, Events& events);

[[nodiscard]] inline Node states_with_some(const AnswerTest& test, Node set, Forest& forest, Events& events) {
    return forest.subtract(set, states_with_no(test, set, forest, events));
}

}  // namespace interleave::symbolic
