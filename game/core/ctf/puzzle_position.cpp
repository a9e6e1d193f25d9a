// From picks to a match, and back.
#include "game/core/ctf/puzzle_position.h"

namespace interleave::game {
namespace {

void play_forced_tries(ctf::Match& match) {
    for (std::vector<int> players = match.choices(); players.size() == 1; players = match.choices())
        match.play(players.front());
}

}  // namespace

PuzzlePosition play_picks(const ctf::Rules& rules, std::span<const int> picks) {
    PuzzlePosition position{.match = ctf::Match(rules)};
    play_forced_tries(position.match);
    for (const int player : picks) {
        position.refusal = position.match.objection(position.match.state().team, player);
        if (position.refusal) break;
        position.picks.push_back(player);
        position.match.play(player);
        play_forced_tries(position.match);
    }
    return position;
}

std::vector<int> picks_of(const ctf::Match& match) {
    std::vector<int> picks;
    ctf::Match again(match.rules());
    for (const ctf::Try& attempt : match.trace()) {
        if (again.choices().size() > 1) picks.push_back(attempt.player);
        again.play(attempt.player);
    }
    return picks;
}

}  // namespace interleave::game
