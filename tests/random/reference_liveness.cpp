// Finds stuck states and starving loops by plain reachability.
#include "tests/random/reference_liveness.h"

#include <algorithm>
#include <set>

namespace interleave::random_levels {
namespace {

using Neighbours = std::vector<std::vector<std::size_t>>;

struct Loop {
    std::vector<const PlainNode*> nodes;
    std::vector<const PlainArc*> arcs;
};

bool is_owed(const Machine& machine, const State& state, ThreadId thread) {
    const std::int32_t pc = state.threads[thread].pc;
    return pc != ThreadState::ended && pc != ThreadState::not_started &&
           !machine.program().threads[thread].is_background;
}

bool is_progress_of(const PlainArc& arc, ThreadId thread) {
    return arc.makes_progress && arc.move.thread == thread;
}

// Forwards and backwards, along the arcs with which the thread makes no progress.
std::pair<Neighbours, Neighbours> idle_arcs(const PlainGraph& graph, ThreadId thread,
                                            const std::set<const PlainArc*>& left_out = {}) {
    Neighbours forwards(graph.size());
    Neighbours backwards(graph.size());
    for (std::size_t from = 0; from < graph.size(); ++from) {
        for (const PlainArc& arc : graph[from].arcs) {
            if (!arc.target || is_progress_of(arc, thread) || left_out.contains(&arc)) continue;
            forwards[from].push_back(*arc.target);
            backwards[*arc.target].push_back(from);
        }
    }
    return {forwards, backwards};
}

std::vector<bool> reachable(const Neighbours& neighbours, std::vector<std::size_t> open) {
    std::vector<bool> seen(neighbours.size());
    while (!open.empty()) {
        const std::size_t at = open.back();
        open.pop_back();
        if (seen[at]) continue;
        seen[at] = true;
        for (const std::size_t next : neighbours[at]) open.push_back(next);
    }
    return seen;
}

bool rests(const Machine& machine, const Loop& loop, ThreadId thread) {
    return std::ranges::all_of(loop.nodes, [&](const PlainNode* node) {
        return machine.standing(node->state, thread).at_noncritical_section;
    });
}

bool is_fair_to(const Machine& machine, const Loop& loop, ThreadId thread) {
    const auto makes = [&](MoveKind kind) {
        return std::ranges::any_of(
            loop.arcs, [&](const PlainArc* arc) { return arc->move.thread == thread && arc->move.kind == kind; });
    };
    const bool always_ready = std::ranges::all_of(loop.nodes, [&](const PlainNode* node) {
        const auto is_step = [&](const PlainArc& arc) {
            return arc.move.thread == thread && arc.move.kind == MoveKind::step;
        };
        return std::ranges::any_of(node->arcs, is_step) || machine.standing(node->state, thread).has_timed_wait;
    });
    const bool never_empty = std::ranges::none_of(
        loop.nodes, [&](const PlainNode* node) { return node->state.threads[thread].cache.empty(); });
    if (never_empty && !makes(MoveKind::write_through)) return false;
    return !always_ready || makes(MoveKind::step) || makes(MoveKind::wake) || rests(machine, loop, thread);
}

// Those that use a location stale to which the loop gives no new write.
std::vector<const PlainArc*> unexcused_arcs(const Loop& loop) {
    std::set<Location> renewed;
    for (const PlainArc* arc : loop.arcs) renewed.insert(arc->renewed.begin(), arc->renewed.end());
    std::vector<const PlainArc*> arcs;
    std::ranges::copy_if(loop.arcs, std::back_inserter(arcs), [&](const PlainArc* arc) {
        return std::ranges::any_of(arc->stale_at, [&](Location location) { return !renewed.contains(location); });
    });
    return arcs;
}

bool starves(const Machine& machine, const Loop& loop, ThreadId victim) {
    if (!unexcused_arcs(loop).empty()) return false;
    if (!is_owed(machine, loop.nodes.front()->state, victim) || rests(machine, loop, victim)) return false;
    if (std::ranges::any_of(loop.arcs, [&](const PlainArc* arc) { return is_progress_of(*arc, victim); })) return false;
    for (const ThreadId thread : machine.threads()) {
        if (!is_fair_to(machine, loop, thread)) return false;
    }
    return true;
}

// A loop that is fair stays so when more is added to it, so it is enough to try the largest through each state.
// A stale arc that even the largest can't excuse is in no fair loop, so all is tried again without it.
bool can_starve_thread(const Machine& machine, const PlainGraph& graph, ThreadId victim,
                       std::set<const PlainArc*> left_out = {}) {
    const auto [forwards, backwards] = idle_arcs(graph, victim, left_out);
    std::set<const PlainArc*> unexcused;
    std::vector<bool> tried(graph.size());
    for (std::size_t start = 0; start < graph.size(); ++start) {
        if (tried[start] || !is_owed(machine, graph[start].state, victim)) continue;
        const std::vector<bool> after = reachable(forwards, {start});
        const std::vector<bool> before = reachable(backwards, {start});
        Loop loop;
        for (std::size_t at = start; at < graph.size(); ++at) {
            if (!after[at] || !before[at]) continue;
            tried[at] = true;
            loop.nodes.push_back(&graph[at]);
            for (const PlainArc& arc : graph[at].arcs) {
                if (arc.target && before[*arc.target] && !is_progress_of(arc, victim) && !left_out.contains(&arc))
                    loop.arcs.push_back(&arc);
            }
        }
        if (starves(machine, loop, victim)) return true;
        for (const PlainArc* arc : unexcused_arcs(loop)) unexcused.insert(arc);
    }
    if (unexcused.empty()) return false;
    left_out.merge(unexcused);
    return can_starve_thread(machine, graph, victim, std::move(left_out));
}

}  // namespace

std::vector<bool> stuck_states(const Machine& machine, const PlainGraph& graph) {
    std::vector<bool> stuck(graph.size());
    for (const ThreadId thread : machine.threads()) {
        const auto is_way_out = [&](const PlainArc& arc) { return !arc.target || is_progress_of(arc, thread); };
        std::vector<std::size_t> ways_out;
        for (std::size_t at = 0; at < graph.size(); ++at) {
            const bool wins = graph[at].win && graph[at].win != WinKind::deadlock;
            if (wins || std::ranges::any_of(graph[at].arcs, is_way_out)) ways_out.push_back(at);
        }
        const std::vector<bool> has_hope = reachable(idle_arcs(graph, thread).second, ways_out);
        for (std::size_t at = 0; at < graph.size(); ++at) {
            if (!has_hope[at] && is_owed(machine, graph[at].state, thread)) stuck[at] = true;
        }
    }
    return stuck;
}

bool can_starve(const Machine& machine, const PlainGraph& graph) {
    for (const ThreadId victim : machine.threads()) {
        if (can_starve_thread(machine, graph, victim)) return true;
    }
    return false;
}

bool trace_starves(const Machine& machine, const PlainGraph& graph, const Trace& trace, ThreadId victim) {
    if (!trace.loop) return false;
    Loop loop;
    const PlainNode* node = graph.data();
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        const auto arc = std::ranges::find(node->arcs, trace.moves[index], &PlainArc::move);
        if (arc == node->arcs.end()) return false;
        const std::optional<std::size_t> target = arc->target;
        if (!target) return false;
        if (index >= *trace.loop) {
            loop.nodes.push_back(node);
            loop.arcs.push_back(&*arc);
        }
        node = &graph[*target];
    }
    loop.nodes.push_back(node);
    return loop.nodes.front() == node && starves(machine, loop, victim);
}

}  // namespace interleave::random_levels
