// The strongly connected components of part of a graph, by Pearce's form of Tarjan's algorithm.
#pragma once
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "solver/graph/state_graph.h"

namespace interleave {

// `follows(arc)` says whether an arc that leads to a state belongs to the part.
template <class Follows>
class ComponentFinder {
public:
    ComponentFinder(const StateGraph& graph, Budget& budget, Follows follows)
        : graph_(&graph), budget_(&budget), follows_(follows), charge_(budget) {
        charge_.add(std::uint64_t{graph.size()} * (2 * sizeof(StateIndex) + sizeof(Call)));
        ranks_.resize(graph.size(), unvisited);
    }

    // Leaves a state out of the part.
    void exclude(StateIndex state) { ranks_[state] = done; }

    // While `visit` runs, whether a state is in the component that it was given.
    [[nodiscard]] bool is_member(StateIndex state) const { return ranks_[state] == member; }

    // Calls `visit(states)` for each new component that `root` reaches, after those that it leads to.
    template <class Visit>
    void explore(StateIndex root, const Visit& visit) {
        if (ranks_[root] != unvisited) return;
        enter(root);
        while (!calls_.empty()) {
            if (descend()) continue;
            const Call call = calls_.back();
            calls_.pop_back();
            if (ranks_[call.state] == call.rank) close_component(call.rank, visit);
        }
    }

private:
    static constexpr StateIndex unvisited = 0;
    static constexpr StateIndex done = std::numeric_limits<StateIndex>::max();
    static constexpr StateIndex member = done - 1;

    struct Call {
        StateIndex state;
        StateIndex rank;  // its place among the open states, from 1
        const Arc* next;
        const Arc* end;
    };

    void enter(StateIndex state) {
        constexpr std::uint32_t states_between_polls = 1 << 14;
        if (++entered_ % states_between_polls == 0) budget_->poll();
        open_.push_back(state);
        ranks_[state] = static_cast<StateIndex>(open_.size());
        const std::span<const Arc> arcs = graph_->arcs_from(state);
        calls_.push_back({state, ranks_[state], arcs.data(), arcs.data() + arcs.size()});
    }

    // An arc to a new state is looked at again on the way back, to take that state's rank.
    bool descend() {
        Call& call = calls_.back();
        for (; call.next != call.end; ++call.next) {
            if (!call.next->leads_to_state() || !follows_(*call.next)) continue;
            const StateIndex rank = ranks_[call.next->target];
            if (rank == unvisited) {
                enter(call.next->target);
                return true;
            }
            if (rank < ranks_[call.state]) ranks_[call.state] = rank;
        }
        return false;
    }

    template <class Visit>
    void close_component(StateIndex rank, const Visit& visit) {
        const std::span<const StateIndex> states = std::span(open_).subspan(rank - 1);
        for (const StateIndex state : states) ranks_[state] = member;
        visit(states);
        for (const StateIndex state : states) ranks_[state] = done;
        open_.resize(rank - 1);
    }

    const StateGraph* graph_;
    Budget* budget_;
    Follows follows_;
    Charge charge_;
    std::vector<StateIndex> ranks_;  // of an open state, the lowest that it is known to reach
    std::vector<StateIndex> open_;
    std::vector<Call> calls_;
    std::uint32_t entered_ = 0;
};

}  // namespace interleave
