// `stuck` and `starvation` in a program, by the analyses that levels have.
#pragma once
#include <optional>
#include <vector>

#include "solver/graph/state_graph.h"
#include "solver/liveness/roll.h"
#include "solver/program/finding.h"
#include "solver/program/program_space.h"

namespace interleave::program {

// These take one of those two kinds of win, and throw LimitReached. The graph is that of the space.

// The way to a state in which a thread suffers, and for starvation a loop from there.
[[nodiscard]] std::optional<Finding> find_victim(ProgramSpace& space, const StateGraph& graph, WinKind win,
                                                 Minimize minimize, Budget& budget);
// Whether one does, for each state of the graph.
[[nodiscard]] std::vector<bool> states_with_victims(ProgramSpace& space, const StateGraph& graph, WinKind win,
                                                    Budget& budget);

// False only if no thread is stuck. The roll has all the states of a search that met no win. Throws LimitReached.
[[nodiscard]] bool may_be_stuck(ProgramSpace& space, const Roll& roll, Budget& budget);

}  // namespace interleave::program
