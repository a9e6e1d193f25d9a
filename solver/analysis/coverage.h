// Which statements the threads of a level reach.
#pragma once
#include <set>
#include <vector>

#include "solver/level/level_graph.h"

namespace interleave {

// A thread reaches a statement, named by its Stmt::head, if it stands at it or begins it somewhere
// in the graph. The labels of the arcs answer most questions; the states are read only on a miss.
class Coverage {
public:
    // Both must outlive the coverage. Questions throw LimitReached.
    Coverage(const LevelGraph& level, Budget& budget);

    [[nodiscard]] bool is_reached_by(int thread, Span statement);
    [[nodiscard]] bool is_reached(Span statement);

private:
    void note(int thread, Span statement);
    void read_states();
    void read_state(StateIndex index);

    const LevelGraph* level_;
    Budget* budget_;
    std::vector<std::set<Span>> by_thread_;
    std::set<Span> by_any_;
    std::vector<bool> runs_atomic_;  // by label
    bool has_read_states_ = false;
};

// How often the analyses let a budget stop them.
inline void poll_now_and_then(Budget& budget, StateIndex state) {
    constexpr StateIndex interval = 4096;
    if (state % interval == 0) budget.poll();
}

}  // namespace interleave
