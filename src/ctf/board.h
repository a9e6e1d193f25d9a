// The board of Capture the Flag as a match begins, and its file.
#pragma once
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "src/language/source.h"

namespace interleave::ctf {

inline constexpr int max_side = 500;
inline constexpr int max_players = 100;  // in one team
inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
inline constexpr std::string_view board_extension = ".csv";

enum class Team : std::uint8_t { red, blue };
inline constexpr std::array teams{Team::red, Team::blue};

[[nodiscard]] constexpr Team other(Team team) {
    return team == Team::red ? Team::blue : Team::red;
}

template <class T>
struct PerTeam {
    T red{};
    T blue{};

    T& operator[](Team team) { return team == Team::red ? red : blue; }
    const T& operator[](Team team) const { return team == Team::red ? red : blue; }
    bool operator==(const PerTeam&) const = default;
};

struct Square {
    std::int16_t x = 0;
    std::int16_t y = 0;
    auto operator<=>(const Square&) const = default;
};

[[nodiscard]] inline int distance_between(Square one, Square another) {
    return std::abs(one.x - another.x) + std::abs(one.y - another.y);
}

using Lineup = PerTeam<std::vector<Square>>;  // by player number

struct Board {
    int width = 0;
    int height = 0;
    PerTeam<Square> flags;
    Lineup players;

    [[nodiscard]] int team_size() const { return static_cast<int>(players.red.size()); }
    bool operator==(const Board&) const = default;
};

// Both throw InputError. The second reads the part of a file that starts at a byte offset.
[[nodiscard]] Board read_board(const Source& source);
[[nodiscard]] Board read_board(const Source& source, std::uint32_t offset);

[[nodiscard]] std::string_view name_of(Team team);
[[nodiscard]] std::string player_name(Team team, int player);  // "red 0"
[[nodiscard]] std::string text_of(Square square);              // "(1, 2)"

}  // namespace interleave::ctf
