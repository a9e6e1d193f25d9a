// The chapter's menu, and matches to watch under strategies of the player's choice.
#include <nlohmann/json.hpp>
#include <random>

#include "game/core/ctf/chapter.h"
#include "game/core/ctf/match_view.h"
#include "solver/ctf/solve.h"
#include "src/ctf/describe.h"
#include "src/shipped/shipped.h"

namespace interleave::game {
namespace {

// Outcomes are a side note to watching, so they get a moment's search and no more.
constexpr std::uint64_t most_watched_states = 100'000;

ctf::Rules watched_rules(const Call& call) {
    try {
        return {shipped_board(call.text("board")),
                {{ctf::read_strategy(call.text("red")), ctf::read_strategy(call.text("blue"))},
                 ctf::read_quantum(call.field("quantum").dump())}};
    } catch (const InputError& error) {
        throw RequestError(FailureKind::bad_request, "This match can't be played: " + error.cause() + ".");
    }
}

ctf::Solution solve_watched(const Call& call, const ctf::Rules& rules) {
    SearchOptions options = call.search();
    options.max_states = std::min(options.max_states.value_or(most_watched_states), most_watched_states);
    return ctf::solve(ctf::Match(rules), options);
}

// The generator's numbers are the same everywhere, unlike a distribution's, so a link shows the same match.
ctf::Match played_by_chance(const ctf::Rules& rules, std::uint32_t seed) {
    std::mt19937 random(seed);
    ctf::Match match(rules);
    for (std::vector<int> players = match.choices(); !players.empty(); players = match.choices()) {
        match.play(players[random() % players.size()]);
    }
    return match;
}

Json puzzle_entry(std::string_view id, const SavedProgress& progress) {
    const ctf::Puzzle puzzle = shipped_puzzle(id);
    Json entry{{"id", id}, {"title", puzzle.title}, {"objective", objective_of(puzzle.goal)}, {"result", nullptr}};
    if (const auto best = progress.levels.find(puzzle_progress_id(id)); best != progress.levels.end()) {
        entry["result"] = {{"rounds", best->second.moves.value_or(0)},
                           {"par", puzzle.par ? Json(*puzzle.par) : Json()},
                           {"hinted", best->second.hinted}};
    }
    return entry;
}

}  // namespace

Json show_ctf_menu(Call& call) {
    Json menu{{"default_quantum", ctf::default_quantum}, {"max_quantum", ctf::max_quantum}};
    const SavedProgress progress = call.progress();
    for (const EmbeddedFile& file : shipped_files_of_type(ctf::puzzle_extension))
        menu["puzzles"].push_back(puzzle_entry(file.id(), progress));
    for (const EmbeddedFile& file : shipped_files_of_type(ctf::board_extension)) {
        menu["boards"].push_back({{"id", file.id()}, {"summary", describe(shipped_board(file.id()))}});
    }
    for (const ctf::Strategy strategy : ctf::strategies) menu["strategies"].push_back(strategy_view(strategy));
    return menu;
}

Json watch_ctf_match(Call& call) {
    const ctf::Rules rules = watched_rules(call);
    if (call.request().contains("outcome")) {
        const ctf::Solution solution = solve_watched(call, rules);
        const auto ending = solution.endings.find(ctf::read_outcome(call.text("outcome")));
        if (ending == solution.endings.end())
            throw RequestError(FailureKind::not_found, "No schedule was found that ends that way.");
        return match_view(ending->second);
    }
    return match_view(played_by_chance(rules, static_cast<std::uint32_t>(call.count("seed"))));
}

Json show_ctf_outcomes(Call& call) {
    const ctf::Rules rules = watched_rules(call);
    const ctf::Solution solution = solve_watched(call, rules);
    Json found = Json::array();
    for (const auto& [outcome, match] : solution.endings) {
        found.push_back({{"outcome", name_of(outcome)}, {"text", verdict_text(outcome)}, {"rounds", match.round()}});
    }
    return {{"outcomes", std::move(found)}, {"complete", !solution.limit}, {"states", solution.states}};
}

}  // namespace interleave::game
