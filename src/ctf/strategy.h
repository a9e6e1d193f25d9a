// The four ways in which a team shares a turn among its players.
#pragma once
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "src/ctf/board.h"

namespace interleave::ctf {

enum class Strategy : std::uint8_t { sequential, round_robin, shortest, fair };
inline constexpr std::array strategies{Strategy::sequential, Strategy::round_robin, Strategy::shortest, Strategy::fair};

inline constexpr int default_quantum = 5;
inline constexpr int max_quantum = 1000;

struct Settings {
    PerTeam<Strategy> strategy;
    int quantum = default_quantum;
    bool operator==(const Settings&) const = default;
};

[[nodiscard]] std::string_view name_of(Strategy strategy);
[[nodiscard]] std::string_view summary_of(Strategy strategy);  // one sentence, for players
[[nodiscard]] bool uses_quantum(Strategy strategy);

// Both throw InputError. A strategy goes by either of its names, in any letter case.
[[nodiscard]] Strategy read_strategy(std::string_view name);
[[nodiscard]] int read_quantum(std::string_view text);

// What a strategy knows of a player as the turn begins.
struct Standing {
    int distance = 0;
    bool is_stuck = false;
};

using Share = std::uint16_t;  // the most tries that a player makes in a row

using Standings = std::function<Standing(std::size_t player)>;

// Sets each player's share. All are zero under round-robin, which has a Rotation instead.
void share_out(Strategy strategy, int quantum, std::span<Share> shares, const Standings& standing_of);

// Where a team stands in its round-robin. Only `next` outlasts a turn.
struct Rotation {
    std::uint16_t next = 0;
    std::uint16_t quantum_left = 0;
    std::uint16_t stuck_in_a_row = 0;

    [[nodiscard]] bool is_turn_over() const { return quantum_left == 0; }
    void count_try(bool moved, int team_size);
    bool operator==(const Rotation&) const = default;
};

}  // namespace interleave::ctf
