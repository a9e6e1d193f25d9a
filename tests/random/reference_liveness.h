// `stuck` and `starvation` by brute force, straight from their definitions.
#pragma once
#include <vector>

#include "tests/random/reference.h"

namespace interleave::random_levels {

// One answer for each node.
[[nodiscard]] std::vector<bool> stuck_states(const Machine& machine, const PlainGraph& graph);
[[nodiscard]] bool can_starve(const Machine& machine, const PlainGraph& graph);
// Whether the trace, which must be legal, ends in a fair loop that starves the thread.
[[nodiscard]] bool trace_starves(const Machine& machine, const PlainGraph& graph, const Trace& trace, ThreadId victim);

}  // namespace interleave::random_levels
