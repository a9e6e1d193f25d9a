// A puzzle's screen: the match so far, the players who can be picked, and the win.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/core/ctf/chapter.h"
#include "game/core/ctf/match_view.h"
#include "game/core/ctf/puzzle_position.h"
#include "src/ctf/trace_json.h"
#include "src/shipped/shipped.h"

namespace interleave::game {
namespace {

Json pick_view(const ctf::Match& match, int player) {
    const ctf::Rules& rules = match.rules();
    const ctf::State& state = match.state();
    const ctf::Square from = state.players[state.team][player];
    Json route = Json::array();
    for (const ctf::Square square : rules.route(state.team, from, state.shares[player]))
        route.emplace_back(json_of(square));
    return {{"team", name_of(state.team)},
            {"player", player},
            {"share", state.shares[player]},
            {"route", std::move(route)},
            {"stuck", rules.is_stuck(state, state.team, player)}};
}

Json puzzle_after(const std::string& id) {
    const std::vector<EmbeddedFile> files = shipped_files_of_type(ctf::puzzle_extension);
    const auto next = std::ranges::find(files, id, &EmbeddedFile::id) + 1;
    if (next == files.end()) return nullptr;
    return {{"id", next->id()}, {"title", shipped_puzzle(next->id()).title}};
}

Json record_puzzle_win(Call& call, const ctf::Puzzle& puzzle, int rounds) {
    const std::string id = call.text("puzzle");
    const bool hinted = call.flag("hinted");
    call.record({.levels = {{puzzle_progress_id(id), {static_cast<std::uint32_t>(rounds), hinted}}}});
    return {{"par", puzzle.par ? Json(*puzzle.par) : Json()},
            {"hinted", hinted},
            {"lesson", puzzle.lesson},
            {"next", puzzle_after(id)}};
}

}  // namespace

Json show_ctf_puzzle(Call& call) {
    const ctf::Puzzle puzzle = shipped_puzzle(call.text("puzzle"));
    const ctf::Rules rules(puzzle.board, puzzle.settings);
    const PuzzlePosition position = play_picks(rules, call.field("picks").get<std::vector<int>>());
    const ctf::Match& match = position.match;
    Json choices = Json::array();
    for (const int player : match.choices()) choices.push_back(pick_view(match, player));
    return {{"title", puzzle.title},
            {"objective", objective_of(puzzle.goal)},
            {"hint", puzzle.hints.empty() ? Json() : Json(puzzle.hints.front())},
            {"picks", position.picks},
            {"refusal", position.refusal ? Json("That pick was left out: " + *position.refusal + ".") : Json()},
            {"match", match_view(match)},
            {"choices", std::move(choices)},
            {"win", match.outcome() == puzzle.goal ? record_puzzle_win(call, puzzle, match.round()) : Json()}};
}

}  // namespace interleave::game
