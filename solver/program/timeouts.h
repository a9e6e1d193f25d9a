// `Timeouts: last`: a timeout runs out only when no progress is possible without it.
#pragma once
#include "solver/graph/state_graph.h"
#include "solver/program/program_space.h"

namespace interleave::program {

// A timeout may run out where the other moves only go round in circles, or there are none, and no progress is possible
// by shorter timeouts either. So a watchdog outlasts the delays of the work that it watches.
//
// Releases such timeouts in the space that the graph was built from, and says whether there were any. If so, the space
// has new edges, and this must be asked again of its new graph. Throws LimitReached.
[[nodiscard]] bool release_timeouts(ProgramSpace& space, const StateGraph& graph, Budget& budget);

}  // namespace interleave::program
