// Describes a match to the views.
#include "game/core/ctf/match_view.h"

#include <nlohmann/json.hpp>

#include "src/ctf/describe.h"
#include "src/ctf/trace_json.h"
#include "src/shipped/shipped.h"

namespace interleave::game {
namespace {

Source shipped_ctf_source(std::string_view id, std::string_view extension, const std::string& kind) {
    const std::optional<EmbeddedFile> file = find_shipped(id, extension);
    if (!file) throw RequestError(FailureKind::not_found, "There is no " + kind + " `" + std::string(id) + "`.");
    return {std::string(file->path), file->bytes};
}

Json field_view(const ctf::Rules& rules) {
    const ctf::Board& board = rules.board();
    Json view{{"width", board.width}, {"height", board.height}, {"quantum", rules.settings().quantum}};
    for (const ctf::Team team : ctf::teams) {
        Json& side = view["teams"][std::string(name_of(team))];
        side["flag"] = json_of(board.flags[team]);
        side["strategy"] = strategy_view(rules.settings().strategy[team]);
        for (const ctf::Square square : board.players[team]) side["players"].emplace_back(json_of(square));
    }
    return view;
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

Json strategy_view(ctf::Strategy strategy) {
    return {{"name", name_of(strategy)}, {"summary", summary_of(strategy)}, {"uses_quantum", uses_quantum(strategy)}};
}

Json match_view(const ctf::Match& match) {
    Json tries = Json::array();
    Json turns = Json::array();
    for (const ctf::Try& attempt : match.trace()) tries.emplace_back(json_of(attempt))["text"] = describe(attempt);
    for (const ctf::Turn& turn : match.turns()) {
        turns.push_back({{"round", turn.round},
                         {"team", name_of(turn.team)},
                         {"begin", turn.begin},
                         {"end", turn.end},
                         {"text", describe(match, turn)}});
    }
    const std::optional<ctf::Outcome> outcome = match.outcome();
    return {{"field", field_view(match.rules())},
            {"tries", std::move(tries)},
            {"turns", std::move(turns)},
            {"round", match.round()},
            {"outcome", outcome ? Json(name_of(*outcome)) : Json()},
            {"result", describe_result(match)}};
}

}  // namespace interleave::game
