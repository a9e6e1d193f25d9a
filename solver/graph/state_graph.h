// A whole state space held in memory, numbered the same way on every run.
#pragma once
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/state_space.h"

namespace interleave {

using StateIndex = std::uint32_t;

struct Arc {
    // Targets from here up are no states.
    static constexpr StateIndex cut = std::numeric_limits<StateIndex>::max();
    static constexpr StateIndex end_without_win = cut - 1;
    static constexpr StateIndex first_winning_end = end_without_win - max_win_codes;

    StateIndex target = 0;
    std::uint32_t label = 0;  // Edge::label

    [[nodiscard]] bool leads_to_state() const { return target < first_winning_end; }
    [[nodiscard]] bool is_cut() const { return target == cut; }
    [[nodiscard]] WinCode win() const {
        return leads_to_state() || target >= end_without_win ? no_win
                                                             : static_cast<WinCode>(target - first_winning_end);
    }
};

// States are numbered breadth-first, in the order of each state's edges; state 0 is the first.
// Depth counts edges, whatever they cost.
struct StateGraph {
    std::vector<Word> words;
    std::vector<WinCode> wins;  // of the states themselves
    std::vector<std::uint64_t> arc_starts;
    std::vector<Arc> arcs;
    std::vector<StateIndex> layer_starts;  // the first state of each depth
    StateIndex expanded = 0;  // states from here on lie past a limit or the depth asked for, and have no arcs
    bool has_cut = false;
    std::optional<Reason> limit;

    [[nodiscard]] StateIndex size() const { return static_cast<StateIndex>(words.size()); }
    [[nodiscard]] bool is_complete() const { return !has_cut && expanded == size(); }
    [[nodiscard]] std::span<const Arc> arcs_from(StateIndex state) const {
        if (state >= expanded) return {};
        return {arcs.data() + arc_starts[state], arcs.data() + arc_starts[state + 1]};
    }
};

// A limit gives the part that was found. States at `max_depth` are listed but not expanded.
[[nodiscard]] StateGraph build_state_graph(StateSpace& space, Budget& budget,
                                           std::optional<std::uint32_t> max_depth = {});

}  // namespace interleave
