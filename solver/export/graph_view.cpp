// Chooses paths, merges runs of private steps, and marks the trace.
#include "solver/export/graph_view.h"

#include <algorithm>
#include <array>
#include <utility>

#include "solver/analysis/coverage.h"

namespace interleave {

GraphView::GraphView(const WinMap& wins, const GraphDescription& description, ViewOptions options, Budget& budget)
    : wins_(&wins), description_(&description), options_(std::move(options)) {
    if (graph().size() == 0) return;
    mark_trace();
    find_shown_part(budget);
}

const MoveDescription& GraphView::label(std::uint32_t label) const {
    const auto [entry, is_new] = labels_.try_emplace(label);
    if (is_new) entry->second = description_->move(label);
    return entry->second;
}

const Arc* GraphView::only_arc_of(int thread, StateIndex state) const {
    const auto arcs = graph().arcs_from(state);
    const auto is_own = [&](const Arc& arc) { return label(arc.label).thread == thread; };
    return std::ranges::count_if(arcs, is_own) == 1 ? &*std::ranges::find_if(arcs, is_own) : nullptr;
}

// Private steps are put off until the shared one that follows them. No other thread can tell, so
// every win stays, and so does the length of the shortest.
void GraphView::extend_run(StateIndex from, std::vector<const Arc*>& run) const {
    constexpr std::size_t longest_run = 1000;
    while (run.size() < longest_run) {
        const Arc& last = *run.back();
        const MoveDescription& move = label(last.label);
        if (!move.is_private || move.is_landmark || !last.leads_to_state() || wins_->win_at(last.target) != no_win)
            return;
        if (last.target == from || (!options_.trace.empty() && trace_states_.contains(last.target))) return;
        const Arc* next = only_arc_of(move.thread, last.target);
        if (next == nullptr || next->is_cut() || label(next->label).is_landmark) return;
        if (std::ranges::find(run, next) != run.end()) return;
        run.push_back(next);
    }
}

bool GraphView::is_on_chosen_path(const ShownMove& move) const {
    const Arc& last = move.last();
    if (move.is_on_trace || options_.paths == Paths::trace) return move.is_on_trace;
    if (options_.paths == Paths::shortest) {
        return wins_->is_shortest_way(move.from, last, static_cast<std::uint32_t>(move.arcs.size()));
    }
    return last.leads_to_state() ? wins_->distance(last.target).has_value() : last.win() != no_win;
}

void GraphView::mark_trace() {
    if (!wins_->distance(0)) return;
    trace_states_.insert(0);
    const auto mark = [&](const Arc& first, const Arc& last) {
        trace_arcs_.insert(&first);
        trace_states_.insert(last.target);
    };
    for (const Arc* arc : options_.trace) mark(*arc, *arc);
    if (!options_.trace.empty()) return;
    std::vector<const Arc*> run;
    for (std::optional<StateIndex> next = 0; next;) {
        const StateIndex state = *std::exchange(next, std::nullopt);
        for (const Arc& arc : graph().arcs_from(state)) {
            run.assign(1, &arc);
            if (options_.merges_private_steps) extend_run(state, run);
            if (!wins_->is_shortest_way(state, *run.back(), static_cast<std::uint32_t>(run.size()))) continue;
            mark(arc, *run.back());
            next = run.back()->target;
            break;
        }
    }
}

void GraphView::find_shown_part(Budget& budget) {
    const auto count = [&](const ShownMove& move) {
        ++move_count_;
        if (!move.last().leads_to_state()) ends_.insert(move.last().target);
    };
    if (options_.paths == Paths::all && !options_.merges_private_steps) {
        state_count_ = graph().size();
        return for_each_move(count);
    }
    is_shown_.resize(graph().size());
    is_shown_[0] = true;
    std::vector<const Arc*> run;
    for (std::vector<StateIndex> pending{0}; !pending.empty();) {
        poll_now_and_then(budget, static_cast<StateIndex>(state_count_++));
        const StateIndex state = pending.back();
        pending.pop_back();
        for_each_move_from(state, run, [&](const ShownMove& move) {
            count(move);
            if (!move.last().leads_to_state() || is_shown_[move.last().target]) return;
            is_shown_[move.last().target] = true;
            pending.push_back(move.last().target);
        });
    }
}

std::string GraphView::name() const {
    constexpr std::array<std::string_view, 4> paths = {"", "only the paths to a win", "only the shortest wins",
                                                       "only one trace"};
    std::string text(paths.at(static_cast<std::size_t>(options_.paths)));
    if (options_.merges_private_steps) text += std::string(text.empty() ? "" : ", ") + "private steps merged";
    return text;
}

bool GraphView::is_fallback(StateIndex state) const {
    return wins_->region_ahead(state) != wins_->region_ahead(0);
}

StateMarks GraphView::marks(StateIndex state) const {
    StateMarks marks{.depth = depth_of(graph(), state),
                     .distance = wins_->distance(state),
                     .is_on_trace = trace_states_.contains(state),
                     .has_no_win_left = wins_->has_no_win_left(state),
                     .has_cut = has_cut_move(graph(), state),
                     .is_unexpanded = state >= graph().expanded && graph().wins[state] == no_win};
    if (const WinCode win = wins_->win_at(state); win != no_win) {
        (is_fallback(state) ? marks.fallback_win : marks.win) = description_->win_name(win);
    }
    return marks;
}

std::string GraphView::win_after(const Arc& arc) const {
    const WinCode win = arc.leads_to_state() ? wins_->win_at(arc.target) : arc.win();
    if (win == no_win || (arc.leads_to_state() && is_fallback(arc.target))) return {};
    return description_->win_name(win);
}

MoveDescription GraphView::describe(const ShownMove& move) const {
    MoveDescription whole = label(move.arcs.front()->label);
    if (move.arcs.size() == 1) return whole;
    for (std::size_t index = 1; index < move.arcs.size(); ++index) {
        const MoveDescription& part = label(move.arcs[index]->label);
        if (part.line != label(move.arcs[index - 1]->label).line) whole.text += ' ' + part.text;
    }
    whole.details.emplace_back("steps", static_cast<int>(move.arcs.size()));
    return whole;
}

std::string why_incomplete(const StateGraph& graph) {
    if (graph.limit) return std::string(name_of(*graph.limit));
    for (StateIndex state = graph.expanded; state < graph.size(); ++state) {
        if (graph.wins[state] == no_win) return "depth";
    }
    return graph.has_cut ? std::string(name_of(Reason::capacity)) : "";
}

}  // namespace interleave
