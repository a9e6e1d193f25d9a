// Boards for tests: from text, and at random.
#pragma once
#include <algorithm>
#include <random>
#include <string_view>
#include <vector>

#include "src/ctf/rules.h"

namespace interleave::ctf {

inline Board board_from(std::string_view text) {
    return read_board(Source("board.csv", text));
}

// Small and crowded, so that players get in each other's way. Seeds run through the 16 pairings in turn.
inline Rules random_rules(unsigned seed) {
    std::mt19937 random(seed);
    const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
    Board board{.width = between(5, 10), .height = between(3, 6)};
    std::vector<Square> taken;
    const auto free_square = [&](Team team) {
        for (;;) {
            const int x = between(0, board.width / 2 - 1);
            const Square square{static_cast<std::int16_t>(team == Team::red ? x : board.width - 1 - x),
                                static_cast<std::int16_t>(between(0, board.height - 1))};
            if (std::ranges::count(taken, square) == 0) return taken.emplace_back(square);
        }
    };
    const int team_size = between(1, 4);
    for (const Team team : teams) {
        board.flags[team] = free_square(team);
        for (int player = 0; player < team_size; ++player) board.players[team].push_back(free_square(team));
    }
    return {board, {{strategies.at(seed % 4), strategies.at(seed / 4 % 4)}, between(1, 6)}};
}

}  // namespace interleave::ctf
