// Answers by searching the unreduced state graph.
#include "solver/repair/runs.h"

#include <algorithm>
#include <utility>

#include "src/describe/describe.h"

namespace interleave {

Runs::Runs(const Machine& machine, const SearchOptions& options)
    : budget_(options), level_(machine, machine.first_state(), budget_), coverage_(level_, budget_) {
    if (const std::optional<Reason> limit = level_.graph().limit) throw LimitReached(*limit);
    ended_.assign(machine.thread_count(), std::vector<bool>(level_.graph().size()));
    running_ = ended_;
    for (StateIndex index = 0; index < level_.graph().size(); ++index) {
        poll_now_and_then(budget_, index);
        const State state = level_.state(index);
        for (const ThreadId thread : machine.threads()) {
            ended_[thread][index] = state.threads[thread].pc == ThreadState::ended;
            running_[thread][index] = state.threads[thread].pc >= 0;
        }
    }
}

const MoveLabel* Runs::step_of(int thread, const Arc& arc) const {
    const MoveLabel& label = level_.label(arc.label);
    return label.move.thread == thread && label.move.kind == MoveKind::step ? &label : nullptr;
}

bool Runs::reaches(int thread, const std::set<Span>& statements) {
    return std::ranges::any_of(statements, [&](Span statement) { return coverage_.is_reached_by(thread, statement); });
}

bool Runs::can_end(int thread) const {
    return std::find(ended_[thread].begin(), ended_[thread].end(), true) != ended_[thread].end();
}

bool Runs::can_make_progress(int thread) const {
    return std::ranges::any_of(level_.graph().arcs, [&](const Arc& arc) {
        const MoveLabel* step = step_of(thread, arc);
        return step != nullptr && step->makes_progress && !arc.is_cut();
    });
}

bool Runs::reaches_phase(int last, const Follow& follow) {
    std::vector<std::vector<bool>> seen(last, std::vector<bool>(level_.graph().size()));
    std::vector<std::pair<StateIndex, int>> pending{{0, 0}};
    for (StateIndex visits = 0; !pending.empty(); ++visits) {
        poll_now_and_then(budget_, visits);
        const auto [state, phase] = pending.back();
        pending.pop_back();
        for (const Arc& arc : level_.graph().arcs_from(state)) {
            const std::optional<int> next = follow(phase, arc);
            if (next == last) return true;
            if (!next || !arc.leads_to_state() || seen[*next][arc.target]) continue;
            seen[*next][arc.target] = true;
            pending.emplace_back(arc.target, *next);
        }
    }
    return false;
}

bool Runs::can_skip(int thread, Span statement) {
    return has_ended(thread, 0) || reaches_phase(1, [&](int /*phase*/, const Arc& arc) -> std::optional<int> {
               const MoveLabel* step = step_of(thread, arc);
               if (step != nullptr && step->statement == statement) return std::nullopt;
               return arc.target == Arc::end_without_win || (arc.leads_to_state() && has_ended(thread, arc.target)) ? 1
                                                                                                                    : 0;
           });
}

// The phases: before, on the statements, past them, and on them again.
bool Runs::can_repeat(int thread, const std::set<Span>& statements) {
    return reaches_phase(3, [&](int phase, const Arc& arc) {
        const MoveLabel* step = step_of(thread, arc);
        const bool was_on = phase == 1;
        return step != nullptr && statements.contains(step->statement) != was_on ? phase + 1 : phase;
    });
}

std::optional<StateIndex> Runs::first_owed_state_without(int thread,
                                                         const std::function<bool(const Arc&)>& is_way_out) {
    if (level_.machine().program().threads[thread].is_background) return std::nullopt;
    const StateGraph& graph = level_.graph();
    budget_.poll();
    std::vector<bool> is_free(graph.size());
    for (StateIndex state = 0; state < graph.size(); ++state) {
        is_free[state] = std::ranges::any_of(graph.arcs_from(state),
                                             [&](const Arc& arc) { return !arc.leads_to_state() || is_way_out(arc); });
    }
    if (!predecessors_) predecessors_.emplace(graph);
    is_free = predecessors_->reaching(std::move(is_free));
    for (StateIndex state = 0; state < graph.size(); ++state) {
        if (!is_free[state] && running_[thread][state]) return state;
    }
    return std::nullopt;
}

std::optional<StateIndex> Runs::first_stuck_state(int thread) {
    return first_owed_state_without(thread, [&](const Arc& arc) {
        const MoveLabel* step = step_of(thread, arc);
        return step != nullptr && step->makes_progress;
    });
}

std::optional<StateIndex> Runs::first_state_with_no_end(int thread) {
    return first_owed_state_without(thread, [&](const Arc& arc) { return has_ended(thread, arc.target); });
}

std::map<std::string, std::set<std::string>> Runs::last_values() {
    const Machine& machine = level_.machine();
    std::map<std::string, std::set<std::string>> values;
    bool can_finish = false;
    for (StateIndex index = 0; index < level_.graph().size(); ++index) {
        poll_now_and_then(budget_, index);
        const auto has_this_thread_ended = [&](const std::vector<bool>& ended) { return ended[index]; };
        const auto arcs = level_.graph().arcs_from(index);
        const bool is_done = arcs.empty() && std::ranges::all_of(ended_, has_this_thread_ended);
        const bool breaks = level_.graph().wins[index] != no_win ||
                            std::ranges::any_of(arcs, [](const Arc& arc) { return arc.win() != no_win; });
        can_finish |= is_done;
        if (!is_done && !breaks) continue;
        for (NamedValue& each : shared_values(machine, level_.state(index)))
            values[each.name].insert(std::move(each.value));
    }
    if (!can_finish) values.clear();
    return values;
}

}  // namespace interleave
