// The arcs of a state graph turned round, for searching backwards.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "solver/graph/state_graph.h"

namespace interleave {

class Predecessors {
public:
    explicit Predecessors(const StateGraph& graph);

    // One entry for each arc into the state.
    [[nodiscard]] std::span<const StateIndex> of(StateIndex state) const {
        return {sources_.data() + starts_[state], sources_.data() + starts_[state + 1]};
    }
    // The marked states, and all that can reach one.
    [[nodiscard]] std::vector<bool> reaching(std::vector<bool> marked) const;

private:
    std::vector<std::uint64_t> starts_;
    std::vector<StateIndex> sources_;
};

}  // namespace interleave
