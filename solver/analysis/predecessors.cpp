// Builds the reversed graph by counting sort.
#include "solver/analysis/predecessors.h"

#include <numeric>

namespace interleave {

Predecessors::Predecessors(const StateGraph& graph) : starts_(std::size_t{graph.size()} + 1) {
    for (StateIndex state = 0; state < graph.size(); ++state) {
        for (const Arc& arc : graph.arcs_from(state)) {
            if (arc.leads_to_state()) ++starts_[arc.target];
        }
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sources_.resize(starts_.back());
    for (StateIndex state = 0; state < graph.size(); ++state) {
        for (const Arc& arc : graph.arcs_from(state)) {
            if (arc.leads_to_state()) sources_[--starts_[arc.target]] = state;
        }
    }
}

std::vector<bool> Predecessors::reaching(std::vector<bool> marked) const {
    std::vector<StateIndex> pending;
    for (StateIndex state = 0; state < marked.size(); ++state) {
        if (marked[state]) pending.push_back(state);
    }
    while (!pending.empty()) {
        const StateIndex state = pending.back();
        pending.pop_back();
        for (const StateIndex source : of(state)) {
            if (marked[source]) continue;
            marked[source] = true;
            pending.push_back(source);
        }
    }
    return marked;
}

}  // namespace interleave
