// The strongly connected components of part of a graph, by Pearce's form of Tarjan's algorithm.
#pragma once
#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "solver/graph/state_graph.h"
#include "solver/search/pages.h"

namespace interleave {

struct Component {
    std::span<const StateIndex> states;     // the first is the one that was reached first
    std::span<const std::uint32_t> labels;  // of the arcs inside it
};

// `follows(arc)` says whether an arc that leads to a state belongs to the part.
template <class Follows>
class ComponentFinder {
public:
    ComponentFinder(const StateGraph& graph, Budget& budget, Follows follows)
        : graph_(&graph), budget_(&budget), follows_(follows), charge_(budget) {
        charge_.add(std::uint64_t{graph.size()} * sizeof(StateIndex));
        ranks_ = on_huge_pages<StateIndex>(graph.size());
        ranks_.resize(graph.size(), unvisited);
    }

    // Leaves a state out of the part.
    void exclude(StateIndex state) { ranks_[state] = done; }

    // Calls `visit(component)` for each new component that `root` reaches, after those that it leads to.
    template <class Visit>
    void explore(StateIndex root, const Visit& visit) {
        if (ranks_[root] != unvisited) return;
        enter(root);
        while (!calls_.empty()) {
            if (descend()) continue;
            const Call call = calls_.back();
            calls_.pop_back();
            if (ranks_[call.state] == call.rank) close_component(call, visit);
        }
    }

private:
    static constexpr StateIndex unvisited = 0;
    static constexpr StateIndex done = std::numeric_limits<StateIndex>::max();

    struct Call {
        StateIndex state;
        StateIndex rank;  // its place among the open states, from 1
        std::size_t labels_before;
        const Arc* next;
        const Arc* end;
    };

    void enter(StateIndex state) {
        constexpr std::uint32_t states_between_polls = 1 << 14;
        if (++entered_ % states_between_polls == 0) keep_to_budget();
        open_.push_back(state);
        ranks_[state] = static_cast<StateIndex>(open_.size());
        const std::span<const Arc> arcs = graph_->arcs_from(state);
        calls_.push_back({state, ranks_[state], labels_.size(), arcs.data(), arcs.data() + arcs.size()});
        for (const Arc& arc : arcs) {
            if (!arc.leads_to_state()) continue;
            __builtin_prefetch(&ranks_[arc.target]);
            __builtin_prefetch(&graph_->arc_starts[std::min(arc.target, graph_->expanded)]);
        }
    }

    void keep_to_budget() {
        budget_->poll();
        const std::uint64_t bytes = ((ranks_.size() + open_.capacity() + labels_.capacity()) * sizeof(StateIndex)) +
                                    (calls_.capacity() * sizeof(Call));
        if (bytes > charge_.bytes()) charge_.add(bytes - charge_.bytes());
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
            if (rank == done) continue;
            labels_.push_back(call.next->label);  // a target that is still open is in this state's component
            ranks_[call.state] = std::min(ranks_[call.state], rank);
        }
        return false;
    }

    template <class Visit>
    void close_component(const Call& root, const Visit& visit) {
        const std::span<const StateIndex> states = std::span(open_).subspan(root.rank - 1);
        visit(Component{states, std::span(labels_).subspan(root.labels_before)});
        for (const StateIndex state : states) ranks_[state] = done;
        open_.resize(root.rank - 1);
        labels_.resize(root.labels_before);
    }

    const StateGraph* graph_;
    Budget* budget_;
    Follows follows_;
    Charge charge_;
    std::vector<StateIndex> ranks_;  // of an open state, the lowest that it is known to reach
    std::vector<StateIndex> open_;
    std::vector<std::uint32_t> labels_;
    std::vector<Call> calls_;
    std::uint32_t entered_ = 0;
};

}  // namespace interleave
