// Runs the search on a match, and replays what it finds.
#include "solver/ctf/solve.h"

#include <stdexcept>

#include "solver/ctf/match_model.h"
#include "solver/search/search.h"

namespace interleave::ctf {
namespace {

template <Model M>
SearchResult search_outcomes(const Match& match, Budget& budget) {
    const M model(match.rules(), match.state());
    ModelSpace space(model, budget);
    return search(space, budget, Wanted::every_win);
}

Match played_out(Match match, const FoundWin& found) {
    for (const Edge& edge : found.path) {
        const int player = static_cast<int>(edge.label) % match.rules().board().team_size();
        if (const auto reason = match.objection(match.state().team, player)) {
            throw std::logic_error("the search found an illegal try: " + *reason);
        }
        match.play(player);
    }
    if (match.outcome() != static_cast<Outcome>(found.win)) throw std::logic_error("a schedule missed its outcome");
    return match;
}

}  // namespace

Solution solve(const Match& match, const SearchOptions& options, Orders orders) {
    Budget budget(options);
    const SearchResult result = orders == Orders::all ? search_outcomes<MatchModel>(match, budget)
                                                      : search_outcomes<ReducedMatchModel>(match, budget);
    Solution solution{.limit = result.limit, .states = result.states, .transitions = result.transitions};
    for (const FoundWin& found : result.wins) {
        solution.endings.emplace(static_cast<Outcome>(found.win), played_out(match, found));
    }
    solution.seconds = budget.seconds();
    return solution;
}

}  // namespace interleave::ctf
