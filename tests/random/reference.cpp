// Explores a level into a plain graph, and reads the right answers off it.
#include "tests/random/reference.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "tests/random/reference_liveness.h"

namespace interleave::random_levels {
namespace {

// Dijkstra's algorithm over pairs of a state and the thread that moved last.
std::optional<std::pair<int, std::size_t>> fewest_switches(const PlainGraph& graph, const std::vector<bool>& is_goal) {
    constexpr int nobody = -1;
    const std::size_t won = graph.size();
    std::set<std::tuple<int, std::size_t, std::size_t, int>> open = {{0, 0, 0, nobody}};
    std::set<std::pair<std::size_t, int>> closed;
    while (!open.empty()) {
        const auto [switches, moves, node, last] = open.extract(open.begin()).value();
        if (node == won || is_goal[node]) return {{switches, moves}};
        if (!closed.emplace(node, last).second) continue;
        for (const PlainArc& arc : graph[node].arcs) {
            if (!arc.target && !arc.win) continue;
            const bool is_switch = last != nobody && last != arc.move.thread;
            open.emplace(switches + (is_switch ? 1 : 0), moves + 1, arc.target.value_or(won), arc.move.thread);
        }
    }
    return {};
}

void note_win(Answer& result, WinKind kind, std::size_t length) {
    if (!result.length || length < *result.length) {
        result.length = length;
        result.wins.clear();
    }
    if (length == result.length) result.wins.insert(kind);
}

}  // namespace

std::optional<PlainGraph> explore(const Machine& machine, const State& first, std::size_t max_states) {
    PlainGraph graph = {{.state = first}};
    std::map<State, std::size_t> numbers = {{first, 0}};
    for (std::size_t at = 0; at < graph.size(); ++at) {
        if (graph.size() > max_states) return {};
        graph[at].win = machine.win_at(graph[at].state);
        if (graph[at].win) continue;
        for (Transition& transition : machine.transitions(graph[at].state)) {
            PlainArc arc{.move = transition.move,
                         .win = transition.report.win,
                         .is_cut = transition.report.result == MoveResult::cut,
                         .makes_progress = transition.report.makes_progress,
                         .forgets = transition.report.forgets,
                         .stale_at = transition.report.stale_at,
                         .renewed = transition.report.renewed};
            if (transition.report.result == MoveResult::continues) {
                const auto [entry, is_new] = numbers.try_emplace(transition.next, graph.size());
                if (is_new) graph.push_back({.state = std::move(transition.next), .depth = graph[at].depth + 1});
                arc.target = entry->second;
            }
            graph[at].arcs.push_back(std::move(arc));
        }
    }
    return graph;
}

Answer answer(const Machine& machine, const PlainGraph& graph) {
    Answer result{.states = graph.size()};
    std::optional<std::size_t> first_cut;
    std::vector<bool> is_goal;
    for (const PlainNode& node : graph) {
        is_goal.push_back(node.win.has_value());
        if (node.win) note_win(result, *node.win, node.depth);
        for (const PlainArc& arc : node.arcs) {
            if (arc.win) note_win(result, *arc.win, node.depth + 1);
            if (arc.is_cut && !first_cut) first_cut = node.depth;
            result.forgets = result.forgets || arc.forgets;
            if (!arc.is_cut) ++result.transitions;
        }
    }
    const Goals goals = machine.rules().goals;
    if (result.wins.empty() && goals.has(WinKind::stuck)) {
        is_goal = stuck_states(machine, graph);
        for (std::size_t at = 0; at < graph.size(); ++at) {
            if (is_goal[at]) note_win(result, WinKind::stuck, graph[at].depth);
        }
    }
    if (result.wins.empty() && goals.has(WinKind::starvation) && can_starve(machine, graph)) {
        result.wins = {WinKind::starvation};
    }
    result.has_cut = first_cut.has_value();
    result.optimal = result.length && !(first_cut && *first_cut + 1 < *result.length);
    result.fewest_switches = fewest_switches(graph, is_goal);
    return result;
}

}  // namespace interleave::random_levels
