// How far each state of a graph is from a win, and where no win is left.
#pragma once
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "solver/graph/state_graph.h"

namespace interleave {

class Predecessors;

// A kind of win that only the whole graph shows, such as `stuck`.
struct RegionWin {
    WinCode win = no_win;
    std::vector<bool> states;
    bool needs_loop = false;  // getting there is not yet the win: a loop must follow
};

// A state heads for the graph's own wins if it can reach one, and otherwise for the first region
// that it can reach, as the solver does.
class WinMap {
public:
    // The graph must outlive the map.
    explicit WinMap(const StateGraph& graph, std::vector<RegionWin> regions = {});

    [[nodiscard]] const StateGraph& graph() const { return *graph_; }
    // The same map, of a copy of the graph that differs only in its labels.
    [[nodiscard]] WinMap of_copy(const StateGraph& copy) && {
        graph_ = &copy;
        return std::move(*this);
    }
    // In moves. Empty if the graph shows no way to a win.
    [[nodiscard]] std::optional<std::uint32_t> distance(StateIndex state) const;
    // The state's own win, or that of the region that it heads for and is in.
    [[nodiscard]] WinCode win_at(StateIndex state) const;
    // The region that the state heads for, if any.
    [[nodiscard]] const RegionWin* region_ahead(StateIndex state) const;
    // Never true of a state that can reach a cut or a state that was not expanded.
    [[nodiscard]] bool has_no_win_left(StateIndex state) const;
    // Whether going from a state to the end of `last` in this many moves starts a shortest win from it.
    [[nodiscard]] bool is_shortest_way(StateIndex from, Arc last, std::uint32_t moves = 1) const;
    // The first of the shortest wins, in the order of arcs. They point into the graph.
    [[nodiscard]] std::vector<const Arc*> shortest_trace(StateIndex from = 0) const;

private:
    void spread(const Predecessors& predecessors, std::vector<StateIndex> queue, std::uint8_t rank);

    const StateGraph* graph_;
    std::vector<RegionWin> regions_;
    // All three stay empty for a complete graph with no win.
    std::vector<std::uint32_t> distances_;
    std::vector<std::uint8_t> ranks_;  // 0 for the graph's own wins, then one for each region
    std::vector<bool> reaches_unknown_;
};

// The fewest moves that reach the state.
[[nodiscard]] std::uint32_t depth_of(const StateGraph& graph, StateIndex state);
[[nodiscard]] bool has_cut_move(const StateGraph& graph, StateIndex state);
// A shortest way from the first state. The arcs point into the graph.
[[nodiscard]] std::vector<const Arc*> path_to(const StateGraph& graph, StateIndex state);

}  // namespace interleave
