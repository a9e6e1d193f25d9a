// A puzzle's Additional Hints: the written ones, then the solver's, from the player's position.
#include <nlohmann/json.hpp>

#include "game/core/ctf/chapter.h"
#include "game/core/ctf/match_view.h"
#include "game/core/ctf/puzzle_position.h"
#include "solver/ctf/solve.h"
#include "solver/search/budget.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

class PuzzleHints {
public:
    PuzzleHints(const Call& call, const ctf::Puzzle& puzzle)
        : call_(&call), goal_(puzzle.goal), rules_(puzzle.board, puzzle.settings) {}

    [[nodiscard]] Json from(std::span<const int> asked) const {
        const PuzzlePosition position = play_picks(rules_, asked);
        if (position.match.outcome() == goal_)
            return Json::array({{{"kind", "won"}, {"text", "The puzzle is already won."}}});
        try {
            const std::optional<ctf::Match> ending = best_ending(position.match);
            return ending ? way_to(*ending, position) : Json::array({dead_end(position.picks)});
        } catch (const LimitReached&) {
            return Json::array(
                {{{"kind", "unknown"}, {"text", "The search was ended early, so the solver doesn't know."}}});
        }
    }

private:
    [[nodiscard]] std::optional<ctf::Match> best_ending(const ctf::Match& match) const {
        const ctf::Solution solution = ctf::solve(match, call_->search(), ctf::Orders::all);
        if (solution.limit) throw LimitReached(*solution.limit);
        const auto ending = solution.endings.find(goal_);
        return ending == solution.endings.end() ? std::nullopt : std::optional(ending->second);
    }

    [[nodiscard]] Json dead_end(std::span<const int> picks) const {
        std::size_t kept = picks.size();
        while (kept > 0 && !best_ending(play_picks(rules_, picks.first(--kept)).match)) {
        }
        return {{"kind", "dead-end"},
                {"text", "No order of tries reaches the goal from here. It was still in reach " +
                             counted(picks.size() - kept, "pick") + " ago."},
                {"back_to", kept}};
    }

    [[nodiscard]] Json way_to(const ctf::Match& ending, const PuzzlePosition& position) const {
        const std::vector<int> picks = picks_of(ending);
        const std::size_t made = position.picks.size();
        std::string names;
        for (std::size_t at = made; at < picks.size(); ++at) {
            const ctf::Team team = play_picks(rules_, std::span(picks).first(at)).match.state().team;
            names += (at == made ? "" : ", ") + player_name(team, picks[at]);
        }
        return Json::array({
            {{"kind", "distance"},
             {"text", "It can still be done, in round " + std::to_string(ending.round()) + ": " +
                          counted(picks.size() - made, "pick") + " from here."}},
            {{"kind", "pick"},
             {"text", "Pick " + player_name(position.match.state().team, picks.at(made)) + "."},
             {"player", picks.at(made)}},
            {{"kind", "schedule"}, {"text", "The whole schedule: " + names + "."}, {"picks", picks}},
        });
    }

    const Call* call_;
    ctf::Outcome goal_;
    ctf::Rules rules_;
};

}  // namespace

Json give_ctf_hints(Call& call) {
    const ctf::Puzzle puzzle = shipped_puzzle(call.text("puzzle"));
    const std::size_t depth = call.count("depth");
    Json hints = Json::array();
    // The first is always on the screen.
    for (std::size_t at = 1; at < puzzle.hints.size(); ++at)
        hints.push_back({{"kind", "written"}, {"text", puzzle.hints[at]}});
    const bool needs_solver = depth > hints.size();
    if (needs_solver) {
        const Json found = PuzzleHints(call, puzzle).from(call.field("picks").get<std::vector<int>>());
        hints.insert(hints.end(), found.begin(), found.end());
    }
    const bool more = !needs_solver || depth < hints.size();
    if (depth < hints.size()) hints.erase(hints.begin() + static_cast<std::ptrdiff_t>(depth), hints.end());
    return {{"hints", std::move(hints)}, {"more", more}};
}

}  // namespace interleave::game
