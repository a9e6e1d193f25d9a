// A puzzle's Additional Hints: the written ones, then the solver's, from the player's position.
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

    [[nodiscard]] std::vector<api::PuzzleHint> from(std::span<const int> asked) const {
        const PuzzlePosition position = play_picks(rules_, asked);
        if (position.match.outcome() == goal_)
            return {api::TextHint{"The puzzle is already won.", api::TextHintKind::won}};
        try {
            if (const std::optional<ctf::Match> ending = best_ending(position.match)) return way_to(*ending, position);
            return {dead_end(position.picks)};
        } catch (const LimitReached&) {
            return {
                api::TextHint{"The search was ended early, so the solver doesn't know.", api::TextHintKind::unknown}};
        }
    }

private:
    [[nodiscard]] std::optional<ctf::Match> best_ending(const ctf::Match& match) const {
        const ctf::Solution solution = ctf::solve(match, call_->search(), ctf::Orders::all);
        if (solution.limit) throw LimitReached(*solution.limit);
        const auto ending = solution.endings.find(goal_);
        return ending == solution.endings.end() ? std::nullopt : std::optional(ending->second);
    }

    [[nodiscard]] api::DeadEndHint dead_end(std::span<const int> picks) const {
        std::size_t kept = picks.size();
        while (kept > 0 && !best_ending(play_picks(rules_, picks.first(--kept)).match)) {
        }
        return {"No order of tries reaches the goal from here. It was still in reach " +
                    counted(picks.size() - kept, "pick") + " ago.",
                kept};
    }

    [[nodiscard]] std::vector<api::PuzzleHint> way_to(const ctf::Match& ending, const PuzzlePosition& position) const {
        const std::vector<int> picks = picks_of(ending);
        const std::size_t made = position.picks.size();
        std::string names;
        for (std::size_t at = made; at < picks.size(); ++at) {
            const ctf::Team team = play_picks(rules_, std::span(picks).first(at)).match.state().team;
            names += (at == made ? "" : ", ") + player_name(team, picks[at]);
        }
        return {api::TextHint{"It can still be done, in round " + std::to_string(ending.round()) + ": " +
                                  counted(picks.size() - made, "pick") + " from here.",
                              api::TextHintKind::distance},
                api::PickHint{"Pick " + player_name(position.match.state().team, picks.at(made)) + ".", picks.at(made)},
                api::ScheduleHint{"The whole schedule: " + names + ".", picks}};
    }

    const Call* call_;
    ctf::Outcome goal_;
    ctf::Rules rules_;
};

}  // namespace

api::PuzzleHints answer(Call& call, const api::CtfHintRequest& request) {
    const ctf::Puzzle puzzle = shipped_puzzle(request.puzzle);
    api::PuzzleHints given{.more = true};
    // The first is always on the screen.
    for (std::size_t at = 1; at < puzzle.hints.size(); ++at) given.hints.emplace_back(api::TextHint{puzzle.hints[at]});
    if (request.depth > given.hints.size() || (request.depth > 0 && !request.picks.empty())) {
        const std::vector<api::PuzzleHint> found = PuzzleHints(call, puzzle).from(request.picks);
        if (std::holds_alternative<api::DeadEndHint>(found.front())) return {.hints = found};
        given.hints.insert(given.hints.end(), found.begin(), found.end());
        given.more = request.depth < given.hints.size();
    }
    given.hints.resize(std::min(given.hints.size(), request.depth));
    return given;
}

}  // namespace interleave::game
