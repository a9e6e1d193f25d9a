// Runs the search on a match, and replays what it finds.
#include "solver/ctf/solve.h"

#include <stdexcept>

#include "solver/ctf/remembered_edges.h"
#include "solver/search/search.h"

namespace interleave::ctf {
namespace {

Match played_out(Match match, const MatchModel& model, const FoundWin& found) {
    for (const Edge& edge : found.path) {
        for (const int player : model.players_in(match.state(), edge.label)) {
            if (const auto reason = match.objection(match.state().team, player)) {
                throw std::logic_error("the search found an illegal try: " + *reason);
            }
            match.play(player);
        }
    }
    if (match.outcome() != static_cast<Outcome>(found.win)) throw std::logic_error("a schedule missed its outcome");
    return match;
}

}  // namespace

Solution solve(const Match& match, const SearchOptions& options, Orders orders) {
    Budget budget(options);
    const MatchModel model(match.rules(), match.state(), orders);
    ModelSpace states(model, budget);
    RememberedEdges space(states, budget);
    const SearchResult result = search(space, budget, Wanted::every_win);
    Solution solution{.limit = result.limit, .states = result.states, .transitions = result.transitions};
    for (const FoundWin& found : result.wins) {
        solution.endings.emplace(static_cast<Outcome>(found.win), played_out(match, model, found));
    }
    solution.seconds = budget.seconds();
    return solution;
}

}  // namespace interleave::ctf
