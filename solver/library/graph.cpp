// visit_graph() of the public library.
#include <interleave/graph.h>

#include "solver/analysis/level_wins.h"
#include "solver/library/internals.h"
#include "solver/program/program_graph.h"

namespace interleave::v1 {
namespace {

std::string name_of_win(WinCode win) {
    return win == no_win ? "" : std::string(name_of(static_cast<WinKind>(win)));
}

// `describe` gives the move of an arc.
GraphState public_state(const WinMap& wins, StateIndex index, Position position, const auto& describe) {
    GraphState state{.id = index,
                     .position = std::move(position),
                     .depth = depth_of(wins.graph(), index),
                     .distance = wins.distance(index),
                     .win = name_of_win(wins.win_at(index)),
                     .has_no_win_left = wins.has_no_win_left(index)};
    for (const Arc& arc : wins.graph().arcs_from(index)) {
        if (arc.is_cut()) continue;
        state.transitions.push_back(
            {.move = describe(arc),
             .to = arc.leads_to_state() ? std::optional<std::uint64_t>(arc.target) : std::nullopt,
             .win = name_of_win(arc.win())});
    }
    return state;
}

std::string reason_of(const StateGraph& graph) {
    return graph.has_cut && !graph.limit ? std::string(name_of(Reason::capacity)) : name_or_empty(graph.limit);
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
        visit(public_state(wins, index, Internals::position_at(machine, level.state(index)), [&](const Arc& arc) {
            const MoveLabel& label = level.label(arc.label);
            return public_move(machine, label.move, label.statement);
        }));
    }
    return reason_of(graph);
}

std::string visit_program_graph(const std::shared_ptr<const ProgramData>& data,
                                const std::function<void(const GraphState&)>& visit, const Limits& limits) {
    Budget budget(search_options_for(limits));
    const program::ProgramGraph whole(data->subject, budget);
    const StateGraph& graph = whole.graph();
    if (graph.size() == 0) return name_or_empty(graph.limit);
    Budget finishing({.is_interrupted = limits.is_interrupted});
    const WinMap wins = whole.map_wins(finishing);
    // A state means something only to the machine that made it, so each position is reached by a move of the level's
    // own machine. That gives its threads their numbers, and lets it equal the positions that the caller makes.
    std::vector<std::optional<ProgramPosition>> positions(graph.size());
    positions[0].emplace(data);
    for (StateIndex index = 0; index < graph.size(); ++index) {
        finishing.poll();
        const ProgramPosition position = *std::exchange(positions[index], std::nullopt);
        visit(public_state(wins, index, Internals::position_at(position), [&](const Arc& arc) {
            Move move = position.describe(whole.move(arc.label));
            if (arc.leads_to_state() && arc.target > index && !positions[arc.target]) {
                positions[arc.target] = position.after(move);
            }
            return move;
        }));
    }
    return reason_of(graph);
}

}  // namespace

std::string visit_graph(const Level& level, const std::function<void(const GraphState&)>& visit, const Limits& limits) {
    try {
        if (const auto& program = Internals::program_of(level)) {
            return with_public_errors([&] { return visit_program_graph(program, visit, limits); });
        }
        return with_public_errors([&] { return visit_level_graph(Internals::machine_of(level), visit, limits); });
    } catch (const LimitReached& limit) {
        return std::string(name_of(limit.reason()));
    }
}

}  // namespace interleave::v1
