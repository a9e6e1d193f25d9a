// The part of a state graph that is exported, with what is known of each state and move.
#pragma once
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "solver/analysis/win_map.h"
#include "solver/export/description.h"

namespace interleave {

enum class Paths : std::uint8_t {
    all,
    wins,      // every path that can still end in a win
    shortest,  // every shortest win
    trace,     // one of them
};

struct ViewOptions {
    Paths paths = Paths::all;
    bool merges_private_steps = false;
    // Marked in the place of the map's shortest trace. Arcs of the graph, from its first state.
    std::vector<const Arc*> trace;
    std::vector<std::string> reductions;  // that the graph was built with
};

// One move, or a merged run of one thread's. Cut moves are never shown.
struct ShownMove {
    StateIndex from = 0;
    std::span<const Arc* const> arcs;  // valid only during the visit
    bool is_on_trace = false;

    [[nodiscard]] const Arc& last() const { return *arcs.back(); }
};

struct StateMarks {
    std::uint32_t depth = 0;
    std::optional<std::uint32_t> distance;
    std::string win;
    std::string fallback_win;  // one that counts only because the win that the first state has is out of reach
    bool is_on_trace = false;
    bool has_no_win_left = false;
    bool has_cut = false;
    bool is_unexpanded = false;
};

// States keep the numbers that they have in the whole graph.
class GraphView {
public:
    // The map and the description must outlive the view. Throws LimitReached.
    GraphView(const WinMap& wins, const GraphDescription& description, ViewOptions options, Budget& budget);

    [[nodiscard]] const StateGraph& graph() const { return wins_->graph(); }
    [[nodiscard]] const GraphDescription& description() const { return *description_; }
    [[nodiscard]] std::uint64_t state_count() const { return state_count_; }
    [[nodiscard]] std::uint64_t move_count() const { return move_count_; }
    // The values of Arc::target with which shown moves end the program.
    [[nodiscard]] const std::set<StateIndex>& ends() const { return ends_; }
    [[nodiscard]] bool shows(StateIndex state) const { return is_shown_.empty() || is_shown_[state]; }
    // What the options leave out, as a phrase; empty if nothing.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] const std::vector<std::string>& reductions() const { return options_.reductions; }

    [[nodiscard]] StateMarks marks(StateIndex state) const;
    // Of the state or the end that the arc leads to; empty if that is no win.
    [[nodiscard]] std::string win_after(const Arc& arc) const;
    [[nodiscard]] MoveDescription describe(const ShownMove& move) const;

    template <class Visit>
    void for_each_state(Visit visit) const {
        for (StateIndex state = 0; state < graph().size(); ++state) {
            if (shows(state)) visit(state);
        }
    }
    template <class Visit>
    void for_each_move(Visit visit) const {
        std::vector<const Arc*> run;
        for_each_state([&](StateIndex state) { for_each_move_from(state, run, visit); });
    }

private:
    template <class Visit>
    void for_each_move_from(StateIndex state, std::vector<const Arc*>& run, Visit&& visit) const {
        const bool may_be_on_trace = !trace_states_.empty() && trace_states_.contains(state);
        for (const Arc& arc : graph().arcs_from(state)) {
            if (arc.is_cut()) continue;
            run.assign(1, &arc);
            if (options_.merges_private_steps) extend_run(state, run);
            const ShownMove move{state, run, may_be_on_trace && trace_arcs_.contains(&arc)};
            if (options_.paths == Paths::all || is_on_chosen_path(move)) visit(move);
        }
    }

    void extend_run(StateIndex from, std::vector<const Arc*>& run) const;
    [[nodiscard]] const Arc* only_arc_of(int thread, StateIndex state) const;
    [[nodiscard]] bool is_on_chosen_path(const ShownMove& move) const;
    [[nodiscard]] bool is_fallback(StateIndex state) const;
    [[nodiscard]] const MoveDescription& label(std::uint32_t label) const;
    void mark_trace();
    void find_shown_part(Budget& budget);

    const WinMap* wins_;
    const GraphDescription* description_;
    ViewOptions options_;
    mutable std::unordered_map<std::uint32_t, MoveDescription> labels_;
    std::unordered_set<StateIndex> trace_states_;
    std::unordered_set<const Arc*> trace_arcs_;  // the first of each shown move
    std::vector<bool> is_shown_;                 // empty if all are
    std::set<StateIndex> ends_;
    std::uint64_t state_count_ = 0;
    std::uint64_t move_count_ = 0;
};

// "capacity", "depth" or the limit that was reached; empty for a complete graph.
[[nodiscard]] std::string why_incomplete(const StateGraph& graph);

}  // namespace interleave
