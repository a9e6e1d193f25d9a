// Answers by walking a graph whose arcs are acts.
#include "solver/repair/runs.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "solver/analysis/coverage.h"
#include "solver/liveness/components.h"

namespace interleave::repair {
namespace {

// Of the level's own arcs, with acts for labels.
std::vector<Arc> acted_arcs(const Recording& recording, StateIndex state) {
    const StateGraph& graph = recording.level().graph();
    std::vector<Arc> arcs;
    for (const Arc& arc : graph.arcs_from(state))
        arcs.push_back({arc.target, recording.act_numbers()[&arc - graph.arcs.data()]});
    return arcs;
}

// The thread that is in the middle of something goes on if it can, and first of all empties its cache.
std::vector<Arc> smooth_arcs(const Recording& recording, StateIndex state, int runner) {
    std::vector<Arc> arcs = acted_arcs(recording, state);
    const auto prefer = [&](const auto& is_preferred) {
        const auto is_other = [&](const Arc& arc) { return !is_preferred(recording.acts()[arc.label]); };
        if (!std::ranges::all_of(arcs, is_other)) std::erase_if(arcs, is_other);
    };
    std::erase_if(arcs, [&](const Arc& arc) { return recording.acts()[arc.label].is_out_of_order; });
    prefer([&](const Act& act) { return act.thread == runner; });
    prefer([](const Act& act) { return act.is_write_through; });
    return arcs;
}

}  // namespace

Runs::Runs(const Recording& recording, Kind kind, Budget& budget)
    : recording_(&recording), budget_(&budget), charge_(budget) {
    constexpr std::size_t bytes_of_a_node = 48;
    const StateGraph& level = recording.level().graph();
    charge_.add((level.size() * bytes_of_a_node) + (level.arcs.size() * (sizeof(Arc) + sizeof(StateIndex))));
    graph_.arc_starts.push_back(0);
    kind == Kind::all ? copy_all() : copy_smooth();
    graph_.expanded = graph_.size();
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        graph_.wins.push_back(level.wins[state_of(node)]);
        is_end_.push_back(is_good_end(node));
        if (is_end_.back()) good_ends_.push_back(state_of(node));
    }
    can_end_well_ = predecessors_.emplace(graph_).reaching(is_end_);
    possible_ = possible_within(recording.acts_of(any_thread));
}

void Runs::copy_all() {
    for (StateIndex state = 0; state < recording_->level().graph().size(); ++state) {
        poll_now_and_then(*budget_, state);
        graph_.words.push_back(state);
        for (const Arc& arc : acted_arcs(*recording_, state)) graph_.arcs.push_back(arc);
        graph_.arc_starts.push_back(graph_.arcs.size());
    }
}

void Runs::copy_smooth() {
    std::vector<int> runners{any_thread};
    std::map<std::pair<StateIndex, int>, StateIndex> nodes{{{0, any_thread}, 0}};
    graph_.words.push_back(0);
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        poll_now_and_then(*budget_, node);
        for (Arc arc : smooth_arcs(*recording_, state_of(node), runners[node])) {
            if (arc.leads_to_state()) {
                const Act& act = recording_->acts()[arc.label];
                const int runner = act.is_unfinished ? act.thread : any_thread;
                const auto [entry, is_new] = nodes.try_emplace({arc.target, runner}, graph_.size());
                if (is_new) {
                    graph_.words.push_back(arc.target);
                    runners.push_back(runner);
                }
                arc.target = entry->second;
            }
            graph_.arcs.push_back(arc);
        }
        graph_.arc_starts.push_back(graph_.arcs.size());
    }
}

bool Runs::is_good_end(StateIndex node) const {
    if (graph_.wins[node] != no_win) return false;
    if (std::ranges::count(graph_.arcs_from(node), Arc::end_without_win, &Arc::target) > 0) return true;
    const std::vector<Thread>& threads = recording_->program().threads;
    for (int thread = 0; thread < std::ssize(threads); ++thread) {
        const Pose& pose = recording_->seen().pose(state_of(node), thread);
        if (pose.has_pending_write || (!pose.has_ended && !threads[thread].is_background)) return false;
    }
    return true;
}

bool Runs::can(const ActSet& acts) const {
    for (std::size_t act = 0; act < acts.size(); ++act) {
        if (acts[act] && possible_[act]) return true;
    }
    return false;
}

bool Runs::can_be(const StateTest& holds) const {
    budget_->poll();
    return std::ranges::any_of(graph_.words, [&](Word state) { return holds(static_cast<StateIndex>(state)); });
}

bool Runs::can_be_and_end_well(const StateTest& holds) const {
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        if (can_end_well_[node] && holds(state_of(node))) return true;
    }
    return false;
}

bool Runs::can_be_in_turn(const StateTest& first, const StateTest& second) const {
    std::vector<bool> nodes(graph_.size());
    for (StateIndex node = 0; node < graph_.size(); ++node) nodes[node] = first(state_of(node));
    nodes = nodes_after(std::move(nodes), possible_);
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        if (nodes[node] && second(state_of(node))) return true;
    }
    return false;
}

std::vector<bool> Runs::nodes_after(std::vector<bool> nodes, const ActSet& allowed) const {
    std::vector<StateIndex> pending;
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        if (nodes[node]) pending.push_back(node);
    }
    for (StateIndex next = 0; next < pending.size(); ++next) {
        poll_now_and_then(*budget_, next);
        for (const Arc& arc : graph_.arcs_from(pending[next])) {
            if (!allowed[arc.label] || !arc.leads_to_state() || nodes[arc.target]) continue;
            nodes[arc.target] = true;
            pending.push_back(arc.target);
        }
    }
    return nodes;
}

std::vector<bool> Runs::nodes_within(const ActSet& allowed) const {
    std::vector<bool> first(graph_.size());
    first[0] = true;
    return nodes_after(std::move(first), allowed);
}

ActSet Runs::possible_within(const ActSet& allowed) const {
    const std::vector<bool> nodes = nodes_within(allowed);
    ActSet acts(allowed.size());
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        if (!nodes[node]) continue;
        for (const Arc& arc : graph_.arcs_from(node)) acts[arc.label] = allowed[arc.label];
    }
    return acts;
}

ActSet Runs::repeatable_within(const ActSet& allowed) const {
    ActSet acts(allowed.size());
    ComponentFinder(graph_, *budget_, [&](const Arc& arc) -> bool {
        return allowed[arc.label];
    }).explore(0, [&](const Component& component) {
        for (const std::uint32_t act : component.labels) acts[act] = true;
    });
    return acts;
}

ActSet Runs::first_among(const ActSet& acts, bool ends_well) const {
    ActSet others = acts;
    others.flip();
    const std::vector<bool> nodes = nodes_within(others);
    ActSet first(acts.size());
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        if (!nodes[node]) continue;
        for (const Arc& arc : graph_.arcs_from(node)) {
            if (!ends_well || (arc.leads_to_state() && can_end_well_[arc.target])) first[arc.label] = acts[arc.label];
        }
    }
    return first;
}

ActSet Runs::in_runs_that_end_well() const {
    ActSet acts(possible_.size());
    for (const Arc& arc : graph_.arcs) {
        if (arc.leads_to_state() && can_end_well_[arc.target]) acts[arc.label] = true;
    }
    return acts;
}

ActSet Runs::harmless() const {
    ActSet acts(possible_.size());
    for (const Arc& arc : graph_.arcs) {
        if (arc.leads_to_state() && graph_.wins[arc.target] == no_win) acts[arc.label] = true;
    }
    return acts;
}

std::optional<int> Runs::fewest(const ActSet& acts, int thread) const {
    std::vector<bool> is_settled(graph_.size());
    std::deque<std::pair<StateIndex, int>> pending{{0, 0}};
    for (StateIndex visits = 0; !pending.empty(); ++visits) {
        poll_now_and_then(*budget_, visits);
        const auto [node, count] = pending.front();
        pending.pop_front();
        if (is_settled[node]) continue;
        is_settled[node] = true;
        if (thread == any_thread ? is_end_[node] : recording_->seen().pose(state_of(node), thread).has_ended)
            return count;
        for (const Arc& arc : graph_.arcs_from(node)) {
            if (arc.target == Arc::end_without_win) return count;
            if (!arc.leads_to_state() || is_settled[arc.target]) continue;
            if (acts[arc.label]) {
                pending.emplace_back(arc.target, count + 1);
            } else {
                pending.emplace_front(arc.target, count);
            }
        }
    }
    return std::nullopt;
}

std::set<Value> Runs::sums_of_changes(int thread, const std::string& variable) const {
    constexpr std::size_t most_sums_in_a_node = 64;
    constexpr std::size_t bytes_of_a_sum = 64;
    std::vector<std::uint64_t> changes;  // unsigned, so that they wrap as the variable does
    for (const Act& act : recording_->acts()) {
        const auto change = act.changes.find(variable);
        changes.push_back(act.thread == thread && change != act.changes.end() ? change->second : 0);
    }
    Charge charge(*budget_);
    std::vector<std::vector<std::uint64_t>> sums(graph_.size());
    std::vector<std::pair<StateIndex, std::uint64_t>> pending{{0, 0}};
    std::set<Value> last_sums;
    for (StateIndex visits = 0; !pending.empty(); ++visits) {
        poll_now_and_then(*budget_, visits);
        const auto [node, sum] = pending.back();
        pending.pop_back();
        if (!can_end_well_[node] || std::ranges::count(sums[node], sum) > 0) continue;
        if (sums[node].size() == most_sums_in_a_node) return {};
        charge.add(bytes_of_a_sum);
        sums[node].push_back(sum);
        if (is_end_[node]) last_sums.insert(static_cast<Value>(sum));
        for (const Arc& arc : graph_.arcs_from(node)) {
            if (arc.leads_to_state()) pending.emplace_back(arc.target, sum + changes[arc.label]);
        }
    }
    return last_sums;
}

std::optional<StateIndex> Runs::first_trap(int thread, const ActSet& ways_out) const {
    budget_->poll();
    const auto is_way_out = [&](const Arc& arc) { return !arc.leads_to_state() || ways_out[arc.label]; };
    std::vector<bool> is_free(graph_.size());
    for (StateIndex node = 0; node < graph_.size(); ++node)
        is_free[node] = graph_.wins[node] != no_win || std::ranges::any_of(graph_.arcs_from(node), is_way_out);
    is_free = predecessors_->reaching(std::move(is_free));
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        if (!is_free[node] && recording_->seen().pose(state_of(node), thread).statement) return state_of(node);
    }
    return std::nullopt;
}

bool Runs::can_be_held_up(int thread, const ActSet& aims) const {
    const ActSet own = recording_->acts_of(thread);
    ComponentFinder finder(graph_, *budget_, [&](const Arc& arc) -> bool { return own[arc.label]; });
    std::vector<bool> gets_there(graph_.size());
    const auto has_way = [&](StateIndex node) {
        return std::ranges::any_of(graph_.arcs_from(node), [&](const Arc& arc) {
            return own[arc.label] && (aims[arc.label] || !arc.leads_to_state() || gets_there[arc.target]);
        });
    };
    for (StateIndex node = 0; node < graph_.size(); ++node) {
        finder.explore(node, [&](const Component& component) {
            const bool has_one = std::ranges::any_of(component.states, has_way);
            for (const StateIndex member : component.states) gets_there[member] = has_one;
        });
        if (!gets_there[node] && recording_->seen().pose(state_of(node), thread).statement) return true;
    }
    return false;
}

}  // namespace interleave::repair
