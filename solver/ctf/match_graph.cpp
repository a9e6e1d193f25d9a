// Describes a match's states and tries to the exporters.
#include "solver/ctf/match_graph.h"

#include <utility>

namespace interleave::ctf {

MatchGraph::MatchGraph(std::string title, const Rules& rules, const SearchOptions& options,
                       std::optional<std::uint32_t> max_depth)
    : title_(std::move(title)),
      rules_(&rules),
      budget_(options),
      model_(rules, rules.first(), Orders::all),
      space_(model_, budget_),
      graph_(build_state_graph(space_, budget_, max_depth)) {}

std::vector<std::string> MatchGraph::thread_names() const {
    std::vector<std::string> names;
    for (const Team team : teams) {
        for (int player = 0; player < rules_->board().team_size(); ++player) names.push_back(player_name(team, player));
    }
    return names;
}

std::string MatchGraph::win_name(WinCode win) const {
    return std::string(name_of(static_cast<Outcome>(win)));
}

StateDescription MatchGraph::state(StateIndex index) const {
    const State& state = space_.state(graph_.words[index]);
    StateDescription description{.variables = {{"turn", std::string(state.outcome ? "none" : name_of(state.team))},
                                               {"moved_this_round", state.has_anyone_moved ? "true" : "false"}}};
    for (const Team team : teams) {
        const std::string prefix = std::string(name_of(team)) + "_";
        if (const Rotation& rotation = state.rotations[team]; rules_->rotates(team)) {
            description.variables.emplace_back(prefix + "next", std::to_string(rotation.next));
            description.variables.emplace_back(prefix + "quantum_left", std::to_string(rotation.quantum_left));
            description.variables.emplace_back(prefix + "stuck_in_a_row", std::to_string(rotation.stuck_in_a_row));
        }
        for (int player = 0; player < rules_->board().team_size(); ++player) {
            ThreadDescription& thread = description.threads.emplace_back();
            thread.position = text_of(state.players[team][player]);
            if (!state.outcome && state.team == team && state.shares[player] > 0) {
                thread.locals.emplace_back("share", std::to_string(state.shares[player]));
            }
        }
    }
    return description;
}

MoveDescription MatchGraph::move(std::uint32_t label) const {
    const auto thread = static_cast<int>(label);
    const int size = rules_->board().team_size();
    const Team team = thread < size ? Team::red : Team::blue;
    return {.kind = "try",
            .thread = thread,
            .text = "tries",
            .details = {{"team", std::string(name_of(team))}, {"player", thread % size}}};
}

}  // namespace interleave::ctf
