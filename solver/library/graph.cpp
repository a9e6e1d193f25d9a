// visit_graph() of the public library.
#include <interleave/graph.h>

#include "solver/analysis/level_wins.h"
#include "solver/library/internals.h"

namespace interleave::v1 {
namespace {

std::string name_of_win(WinCode win) {
    return win == no_win ? "" : std::string(name_of(static_cast<WinKind>(win)));
}

GraphState public_state(const LevelGraph& level, const WinMap& wins, StateIndex index) {
    GraphState state{.id = index,
                     .position = Internals::position_at(level.machine(), level.state(index)),
                     .depth = depth_of(level.graph(), index),
                     .distance = wins.distance(index),
                     .win = name_of_win(wins.win_at(index)),
                     .has_no_win_left = wins.has_no_win_left(index)};
    for (const Arc& arc : level.graph().arcs_from(index)) {
        if (arc.is_cut()) continue;
        const MoveLabel& label = level.label(arc.label);
        state.transitions.push_back(
            {.move = public_move(level.machine(), label.move, label.statement),
             .to = arc.leads_to_state() ? std::optional<std::uint64_t>(arc.target) : std::nullopt,
             .win = name_of_win(arc.win())});
    }
    return state;
}

std::string visit_level_graph(const Machine& machine, const std::function<void(const GraphState&)>& visit,
                              const Limits& limits) {
    Budget budget(search_options_for(limits));
    const LevelGraph level(machine, machine.first_state(), budget);
    const StateGraph& graph = level.graph();
    if (graph.size() == 0) return name_or_empty(graph.limit);
    Budget finishing({.is_interrupted = limits.is_interrupted});
    const WinMap wins = map_wins(level, finishing);
    for (StateIndex index = 0; index < graph.size(); ++index) {
        finishing.poll();
        visit(public_state(level, wins, index));
    }
    return graph.has_cut && !graph.limit ? std::string(name_of(Reason::capacity)) : name_or_empty(graph.limit);
}

}  // namespace

std::string visit_graph(const Level& level, const std::function<void(const GraphState&)>& visit, const Limits& limits) {
    try {
        return with_public_errors([&] { return visit_level_graph(Internals::machine_of(level), visit, limits); });
    } catch (const LimitReached& limit) {
        return std::string(name_of(limit.reason()));
    }
}

}  // namespace interleave::v1
