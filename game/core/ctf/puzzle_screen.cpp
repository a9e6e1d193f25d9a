// A puzzle's screen: the match so far, the players who can be picked, and the win.
#include <algorithm>

#include "game/core/ctf/chapter.h"
#include "game/core/ctf/match_view.h"
#include "game/core/ctf/puzzle_position.h"
#include "src/shipped/shipped.h"

namespace interleave::game {
namespace {

api::Choice choice_view(const ctf::Match& match, int player) {
    const ctf::Rules& rules = match.rules();
    const ctf::State& state = match.state();
    api::Choice choice{.team = state.team,
                       .player = player,
                       .share = state.shares[player],
                       .stuck = rules.is_stuck(state, state.team, player)};
    for (const ctf::Square square : rules.route(state.team, state.players[state.team][player], choice.share)) {
        choice.route.push_back(square_view(square));
    }
    return choice;
}

std::optional<api::PuzzleLink> puzzle_after(const std::string& id) {
    const std::vector<EmbeddedFile> files = shipped_files_of_type(ctf::puzzle_extension);
    const auto next = std::ranges::find(files, id, &EmbeddedFile::id) + 1;
    if (next == files.end()) return std::nullopt;
    return api::PuzzleLink{std::string(next->id()), shipped_puzzle(next->id()).title};
}

}  // namespace

api::PuzzleView answer(Call& call, const api::CtfPuzzleRequest& request) {
    const ctf::Puzzle puzzle = shipped_puzzle(request.puzzle);
    const ctf::Rules rules(puzzle.board, puzzle.settings);
    const PuzzlePosition position = play_picks(rules, request.picks);
    const ctf::Match& match = position.match;
    api::PuzzleView view{.title = puzzle.title,
                         .objective = std::string(objective_of(puzzle.goal)),
                         .picks = position.picks,
                         .match = match_view(match)};
    if (!puzzle.hints.empty()) view.hint = puzzle.hints.front();
    if (position.refusal) view.refusal = "That pick was left out: " + *position.refusal + ".";
    for (const int player : match.choices()) view.choices.push_back(choice_view(match, player));
    if (match.outcome() != puzzle.goal) return view;

    view.win = api::PuzzleWin{puzzle.par, request.hinted, request.preview, puzzle.lesson, puzzle_after(request.puzzle)};
    const api::Result result{static_cast<std::uint32_t>(match.round()), request.hinted};
    if (!request.preview) call.record({.levels = {{puzzle_progress_id(request.puzzle), result}}});
    return view;
}

}  // namespace interleave::game
