// Describes a match to the views.
#include "game/core/ctf/match_view.h"

#include "src/ctf/describe.h"
#include "src/shipped/shipped.h"

namespace interleave::game {
namespace {

Source shipped_ctf_source(std::string_view id, std::string_view extension, const std::string& kind) {
    const std::optional<EmbeddedFile> file = find_shipped(id, extension);
    if (!file) throw RequestError(api::FailureKind::not_found, "There is no " + kind + " `" + std::string(id) + "`.");
    return {std::string(file->path), file->bytes};
}

api::Side side_view(const ctf::Rules& rules, ctf::Team team) {
    api::Side side{.flag = square_view(rules.board().flags[team]),
                   .strategy = strategy_view(rules.settings().strategy[team])};
    for (const ctf::Square square : rules.board().players[team]) side.players.push_back(square_view(square));
    return side;
}

api::Field field_view(const ctf::Rules& rules) {
    return {rules.board().width,
            rules.board().height,
            rules.settings().quantum,
            {side_view(rules, ctf::Team::red), side_view(rules, ctf::Team::blue)}};
}

}  // namespace

ctf::Puzzle shipped_puzzle(std::string_view id) {
    return ctf::read_puzzle(shipped_ctf_source(id, ctf::puzzle_extension, "puzzle"));
}

ctf::Board shipped_board(std::string_view id) {
    return ctf::read_board(shipped_ctf_source(id, ctf::board_extension, "board"));
}

std::string puzzle_progress_id(std::string_view id) {
    return "ctf/" + std::string(id);
}

api::Square square_view(ctf::Square square) {
    return {square.x, square.y};
}

api::Strategy strategy_view(ctf::Strategy strategy) {
    return {std::string(name_of(strategy)), std::string(summary_of(strategy)), uses_quantum(strategy)};
}

api::MatchView match_view(const ctf::Match& match) {
    api::MatchView view{.field = field_view(match.rules()),
                        .round = match.round(),
                        .outcome = match.outcome(),
                        .result = describe_result(match)};
    for (const ctf::Try& made : match.trace()) {
        view.tries.push_back({made.team, made.player, square_view(made.from), square_view(made.to), describe(made)});
    }
    for (const ctf::Turn& turn : match.turns()) {
        view.turns.push_back({turn.round, turn.team, turn.begin, turn.end, describe(match, turn)});
    }
    return view;
}

}  // namespace interleave::game
