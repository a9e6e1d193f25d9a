// Measures distances to wins by breadth-first search on the reversed graph.
#include "solver/analysis/win_map.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "solver/analysis/predecessors.h"

namespace interleave {
namespace {

constexpr std::uint32_t no_distance = std::numeric_limits<std::uint32_t>::max();

bool has_winning_move(const StateGraph& graph, StateIndex state) {
    return std::ranges::any_of(graph.arcs_from(state), [](const Arc& arc) { return arc.win() != no_win; });
}

template <class Test>
std::vector<StateIndex> states_where(const StateGraph& graph, Test test) {
    std::vector<StateIndex> states;
    for (StateIndex state = 0; state < graph.size(); ++state) {
        if (test(state)) states.push_back(state);
    }
    return states;
}

std::vector<bool> edge_of_the_known(const StateGraph& graph) {
    std::vector<bool> edge(graph.size());
    for (StateIndex state = 0; state < graph.size(); ++state) {
        edge[state] = state >= graph.expanded || has_cut_move(graph, state);
    }
    return edge;
}

}  // namespace

WinMap::WinMap(const StateGraph& graph, std::vector<RegionWin> regions) : graph_(&graph), regions_(std::move(regions)) {
    std::vector<StateIndex> seeds = states_where(graph, [&](StateIndex state) { return win_at(state) != no_win; });
    const auto one_move_away = states_where(graph, [&](StateIndex state) { return has_winning_move(graph, state); });
    if (seeds.empty() && one_move_away.empty() && regions_.empty() && graph.is_complete()) return;

    const Predecessors predecessors(graph);
    distances_.assign(graph.size(), no_distance);
    ranks_.assign(graph.size(), 0);
    for (const StateIndex state : seeds) distances_[state] = 0;
    for (const StateIndex state : one_move_away) distances_[state] = 1;
    seeds.insert(seeds.end(), one_move_away.begin(), one_move_away.end());
    spread(predecessors, std::move(seeds), 0);

    std::uint8_t rank = 0;
    for (const RegionWin& region : regions_) {
        auto inside = states_where(graph, [&](StateIndex state) { return region.states[state] && !distance(state); });
        for (const StateIndex state : inside) distances_[state] = 0;
        spread(predecessors, std::move(inside), ++rank);
    }
    reaches_unknown_ = predecessors.reaching(edge_of_the_known(graph));
}

void WinMap::spread(const Predecessors& predecessors, std::vector<StateIndex> queue, std::uint8_t rank) {
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const StateIndex state = queue[next];
        ranks_[state] = rank;
        for (const StateIndex source : predecessors.of(state)) {
            if (distances_[source] != no_distance) continue;
            distances_[source] = distances_[state] + 1;
            queue.push_back(source);
        }
    }
}

std::optional<std::uint32_t> WinMap::distance(StateIndex state) const {
    if (distances_.empty() || distances_[state] == no_distance) return std::nullopt;
    return distances_[state];
}

WinCode WinMap::win_at(StateIndex state) const {
    if (const RegionWin* region = region_ahead(state)) return distances_[state] == 0 ? region->win : no_win;
    return state < graph_->wins.size() ? graph_->wins[state] : no_win;
}

const RegionWin* WinMap::region_ahead(StateIndex state) const {
    return ranks_.empty() || ranks_[state] == 0 ? nullptr : &regions_[ranks_[state] - 1];
}

bool WinMap::has_no_win_left(StateIndex state) const {
    return !distance(state) && (reaches_unknown_.empty() || !reaches_unknown_[state]);
}

bool WinMap::is_shortest_way(StateIndex from, Arc last, std::uint32_t moves) const {
    if (!distance(from)) return false;
    if (!last.leads_to_state()) return last.win() != no_win && distances_[from] == moves;
    return distance(last.target) && ranks_[last.target] == ranks_[from] &&
           distances_[last.target] + moves == distances_[from];
}

std::vector<const Arc*> WinMap::shortest_trace(StateIndex from) const {
    std::vector<const Arc*> trace;
    for (std::uint32_t left = distance(from).value_or(0); left > 0; --left) {
        const auto arcs = graph_->arcs_from(from);
        trace.push_back(&*std::ranges::find_if(arcs, [&](const Arc& arc) { return is_shortest_way(from, arc); }));
        from = trace.back()->target;
    }
    return trace;
}

std::uint32_t depth_of(const StateGraph& graph, StateIndex state) {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(graph.layer_starts, state) - graph.layer_starts.begin() -
                                      1);
}

bool has_cut_move(const StateGraph& graph, StateIndex state) {
    return graph.has_cut && std::ranges::any_of(graph.arcs_from(state), &Arc::is_cut);
}

std::vector<const Arc*> path_to(const StateGraph& graph, StateIndex state) {
    std::vector<const Arc*> path(depth_of(graph, state));
    for (std::size_t depth = path.size(); depth-- > 0;) {
        for (StateIndex source = graph.layer_starts[depth]; path[depth] == nullptr; ++source) {
            const auto arcs = graph.arcs_from(source);
            const auto found = std::ranges::find(arcs, state, &Arc::target);
            if (found == arcs.end()) continue;
            path[depth] = &*found;
            state = source;
        }
    }
    return path;
}

}  // namespace interleave
