// A shortest walk that ends with a wanted arc, which is what the builders of fair loops string together.
#pragma once
#include <algorithm>
#include <deque>
#include <stdexcept>
#include <unordered_map>
#include <utility>
#include <vector>

#include "solver/graph/state_graph.h"
#include "solver/search/budget.h"

namespace interleave {

// `may_take` is asked only of arcs that lead to states. There must be such a walk. Throws LimitReached.
template <class MayTake, class Wanted>
[[nodiscard]] std::vector<Arc> shortest_walk(const StateGraph& graph, StateIndex from, const MayTake& may_take,
                                             const Wanted& is_wanted, Budget& budget) {
    constexpr std::size_t bytes_per_state = 64;
    Charge charge(budget);
    std::unordered_map<StateIndex, std::pair<StateIndex, Arc>> came_by;
    for (std::deque<StateIndex> queue{from}; !queue.empty(); queue.pop_front()) {
        charge.add(bytes_per_state);
        budget.poll();
        for (const Arc& arc : graph.arcs_from(queue.front())) {
            if (!arc.leads_to_state() || !may_take(arc)) continue;
            if (is_wanted(arc)) {
                std::vector<Arc> walk{arc};
                for (StateIndex state = queue.front(); state != from; state = came_by[state].first)
                    walk.push_back(came_by[state].second);
                std::ranges::reverse(walk);
                return walk;
            }
            if (came_by.try_emplace(arc.target, queue.front(), arc).second) queue.push_back(arc.target);
        }
    }
    throw std::logic_error("a fair component has no fair loop");
}

}  // namespace interleave
