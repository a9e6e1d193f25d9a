#include "game/core/model/play.h"

#include <algorithm>

namespace interleave::game {

std::string make_moves(Play& play, const api::Moves& moves) {
    constexpr std::size_t most_of_any_game = 20'000;
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    for (const std::string& move : moves) {
        const std::string number = std::to_string(play.size() + 1);
        if (!play.is_move(move)) return "Move " + number + " is no move, so the game stops before it.";
        const std::size_t most_moves = std::min(most_of_any_game, most_bytes / play.bytes_per_move());
        if (play.size() >= most_moves)
            return "A game of this level holds at most " + std::to_string(most_moves) + " moves.";
        if (const auto refusal = play.push(move)) return "Move " + number + " can't be made: " + *refusal + ".";
    }
    return {};
}

bool go_to(Play& play, const api::Moves& position) {
    const api::Moves made = play.moves();
    const auto rest = std::ranges::mismatch(made, position).in2;
    play.keep(static_cast<std::size_t>(rest - position.begin()));
    return std::all_of(rest, position.end(), [&](const std::string& move) { return !play.push(move); });
}

}  // namespace interleave::game
