// A state graph that refunds its memory when it goes.
#pragma once
#include <algorithm>
#include <cstdint>
#include <optional>

#include "solver/graph/state_graph.h"

namespace interleave::program {

class HeldGraph {
public:
    HeldGraph(StateSpace& space, Budget& budget, std::optional<std::uint32_t> max_depth = {})
        : budget_(&budget), bytes_(budget.bytes()), graph_(build_state_graph(space, budget, max_depth)) {
        // The space may have grown meanwhile, and it refunds its own.
        const std::uint64_t own = ((graph_.words.capacity() + graph_.arc_starts.capacity()) * sizeof(Word)) +
                                  graph_.wins.capacity() + (graph_.arcs.capacity() * sizeof(Arc));
        bytes_ = std::min(own, budget.bytes() - bytes_);
    }
    HeldGraph(const HeldGraph&) = delete;
    HeldGraph& operator=(const HeldGraph&) = delete;
    ~HeldGraph() { budget_->refund(bytes_); }

    [[nodiscard]] const StateGraph& part() const { return graph_; }
    // Throws LimitReached if a limit ended it.
    [[nodiscard]] const StateGraph& whole() const {
        if (graph_.limit) throw LimitReached(*graph_.limit);
        return graph_;
    }

private:
    Budget* budget_;
    std::uint64_t bytes_;
    StateGraph graph_;
};

}  // namespace interleave::program
