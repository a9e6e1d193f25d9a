// The chapter's menu, and matches to watch under strategies of the player's choice.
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

ctf::Rules watched_rules(const api::Pairing& pairing) {
    try {
        return {shipped_board(pairing.board),
                {{ctf::read_strategy(pairing.red), ctf::read_strategy(pairing.blue)},
                 ctf::read_quantum(std::to_string(pairing.quantum))}};
    } catch (const InputError& error) {
        throw RequestError(api::FailureKind::bad_request, "This match can't be played: " + error.cause() + ".");
    }
}

ctf::Solution solve_watched(const Call& call, const ctf::Rules& rules) {
    return ctf::solve(ctf::Match(rules), call.search_up_to(most_watched_states));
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

// Every puzzle can be won, so a result with no count is false.
api::PuzzleEntry puzzle_entry(std::string_view id, const SavedProgress& progress) {
    const ctf::Puzzle puzzle = shipped_puzzle(id);
    api::PuzzleEntry entry{std::string(id), puzzle.title, std::string(objective_of(puzzle.goal))};
    const auto best = progress.levels.find(puzzle_progress_id(id));
    if (best != progress.levels.end() && best->second.moves) {
        const api::Result& result = best->second;
        entry.result = api::PuzzleResult{*result.moves, puzzle.par, result.hinted, result.unaided_moves};
    }
    return entry;
}

}  // namespace

api::CtfMenu answer(Call& call, const api::CtfMenuRequest& /*request*/) {
    api::CtfMenu menu{.default_quantum = ctf::default_quantum, .max_quantum = ctf::max_quantum};
    const SavedProgress progress = call.progress();
    for (const EmbeddedFile& file : shipped_files_of_type(ctf::puzzle_extension))
        menu.puzzles.push_back(puzzle_entry(file.id(), progress));
    for (const EmbeddedFile& file : shipped_files_of_type(ctf::board_extension)) {
        menu.boards.push_back({std::string(file.id()), describe(shipped_board(file.id()))});
    }
    for (const ctf::Strategy strategy : ctf::strategies) menu.strategies.push_back(strategy_view(strategy));
    return menu;
}

api::MatchView answer(Call& call, const api::CtfWatchRequest& request) {
    const ctf::Rules rules = watched_rules(request);
    if (request.outcome) {
        const ctf::Solution solution = solve_watched(call, rules);
        const auto ending = solution.endings.find(ctf::read_outcome(*request.outcome));
        if (ending == solution.endings.end())
            throw RequestError(api::FailureKind::not_found, "No schedule was found that ends that way.");
        return match_view(ending->second);
    }
    if (!request.seed) throw RequestError(api::FailureKind::bad_request, "The request's `seed` is missing.");
    return match_view(played_by_chance(rules, static_cast<std::uint32_t>(*request.seed)));
}

api::Outcomes answer(Call& call, const api::CtfOutcomesRequest& request) {
    const ctf::Rules rules = watched_rules(request);
    const ctf::Solution solution = solve_watched(call, rules);
    api::Outcomes found{.complete = !solution.limit, .states = solution.states};
    for (const auto& [outcome, match] : solution.endings) {
        found.outcomes.push_back({outcome, std::string(verdict_text(outcome)), match.round()});
    }
    return found;
}

}  // namespace interleave::game
