// Counts, with Boost.Graph for the components and Boost.Multiprecision for the traces.
#include "solver/statistics/statistics.h"

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <unordered_map>
#include <utility>

namespace interleave {
namespace {

using SparseGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                       boost::no_property, StateIndex, std::uint64_t>;

SparseGraph sparse_copy_of(const StateGraph& graph) {
    std::vector<std::pair<StateIndex, StateIndex>> edges;
    edges.reserve(graph.arcs.size());
    for (StateIndex state = 0; state < graph.size(); ++state) {
        for (const Arc& arc : graph.arcs_from(state)) {
            if (arc.leads_to_state()) edges.emplace_back(state, arc.target);
        }
    }
    return {boost::edges_are_sorted, edges.begin(), edges.end(), graph.size(), edges.size()};
}

Components components_of(const StateGraph& graph) {
    const SparseGraph sparse = sparse_copy_of(graph);
    std::vector<StateIndex> component(graph.size());
    const StateIndex count = boost::strong_components(
        sparse, boost::make_iterator_property_map(component.begin(), boost::get(boost::vertex_index, sparse)));
    std::vector<StateIndex> sizes(count);
    std::vector<bool> has_cycle(count);
    for (StateIndex state = 0; state < graph.size(); ++state) {
        ++sizes[component[state]];
        for (const Arc& arc : graph.arcs_from(state)) {
            if (arc.leads_to_state() && component[arc.target] == component[state]) has_cycle[component[state]] = true;
        }
    }
    return {count, std::ranges::max(sizes),
            static_cast<std::uint64_t>(std::count(has_cycle.begin(), has_cycle.end(), true))};
}

// Layer by layer, along only the moves that come nearer to the win.
std::string count_shortest_traces(const WinMap& wins, Budget& budget) {
    using Count =
        boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
    std::unordered_map<StateIndex, Count> ways{{0, 1}};
    for (std::uint32_t left = wins.distance(0).value_or(0); left > 0; --left) {
        budget.poll();
        for (const auto& [state, count] : std::exchange(ways, {})) {
            for (const Arc& arc : wins.graph().arcs_from(state)) {
                if (wins.is_shortest_way(state, arc)) ways[arc.target] += count;
            }
        }
    }
    Count total = 0;
    for (const auto& [end, count] : ways) total += count;
    return total.str();
}

void count_state(const WinMap& wins, StateIndex state, GraphStatistics& statistics) {
    if (const WinCode win = wins.win_at(state); win != no_win) ++statistics.wins[win].states;
    if (wins.has_no_win_left(state)) ++statistics.states_with_no_win_left;
    for (const Arc& arc : wins.graph().arcs_from(state)) {
        ++(arc.is_cut() ? statistics.cut_moves : statistics.transitions);
        if (arc.win() != no_win) ++statistics.wins[arc.win()].moves;
    }
}

}  // namespace

GraphStatistics graph_statistics(const WinMap& wins, Budget& budget) {
    const StateGraph& graph = wins.graph();
    GraphStatistics statistics{.states = graph.size()};
    if (graph.size() == 0) return statistics;
    for (StateIndex state = 0; state < graph.size(); ++state) count_state(wins, state, statistics);
    for (std::size_t depth = 0; depth < graph.layer_starts.size(); ++depth) {
        const bool is_last = depth + 1 == graph.layer_starts.size();
        statistics.layer_widths.push_back((is_last ? graph.size() : graph.layer_starts[depth + 1]) -
                                          graph.layer_starts[depth]);
    }
    budget.poll({.phase = "finding components", .states = graph.size()});
    statistics.components = components_of(graph);
    const RegionWin* region = wins.region_ahead(0);
    if (wins.distance(0) && (region == nullptr || !region->needs_loop)) {
        statistics.shortest_length = wins.distance(0);
        statistics.shortest_traces = count_shortest_traces(wins, budget);
    }
    return statistics;
}

}  // namespace interleave
