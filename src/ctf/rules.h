// The rules of Capture the Flag: who may try next, and what a try does.
#pragma once
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "src/ctf/board.h"
#include "src/ctf/strategy.h"

namespace interleave::ctf {

enum class Outcome : std::uint8_t { red, blue, draw };
inline constexpr std::array outcomes{Outcome::red, Outcome::blue, Outcome::draw};

struct Try {
    Team team = Team::red;
    int player = 0;
    Square from;
    Square to;

    [[nodiscard]] bool moved() const { return from != to; }
    bool operator==(const Try&) const = default;
};

// A match between two tries. It leaves out the round's number, which changes nothing that can follow.
struct State {
    Lineup players;
    Team team = Team::red;      // whose turn it is
    std::vector<Share> shares;  // the tries left to each of that team's players
    std::optional<int> runner;  // a player who has begun its share, and so goes on
    PerTeam<Rotation> rotations;
    bool has_anyone_moved = false;  // in this round
    std::optional<Outcome> outcome;
    bool operator==(const State&) const = default;
};

struct Played {
    Try attempt;
    bool ends_turn = false;
    bool begins_round = false;  // what follows the try belongs to the next round
};

class Rules {
public:
    // The board is one that read_board() accepts, and the quantum one that read_quantum() does.
    Rules(Board board, Settings settings);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }

    [[nodiscard]] State first() const;
    // The players of State::team who may try next. There are none exactly when the match is over.
    [[nodiscard]] std::vector<int> choices(const State& state) const;
    // The player must be one of the choices.
    Played play(State& state, int player) const;

    [[nodiscard]] Square goal(Team team) const { return board_.flags[other(team)]; }
    [[nodiscard]] int distance(Team team, Square from) const;
    [[nodiscard]] Square aim(Team team, Square from) const;
    // The squares that a player's next tries can touch, starting with its own.
    [[nodiscard]] std::vector<Square> route(Team team, Square from, int tries) const;
    [[nodiscard]] bool is_stuck(const State& state, Team team, int player) const;
    [[nodiscard]] bool rotates(Team team) const { return settings_.strategy[team] == Strategy::round_robin; }

    // Goes along the route until the test holds.
    template <class Test>
    bool any_on_route(Team team, Square square, int tries, const Test& test) const {
        for (; !test(square); square = aim(team, square)) {
            if (tries-- == 0 || square == goal(team)) return false;
        }
        return true;
    }

    // Where a try ends, for a caller who keeps the players' places in its own way.
    template <class HasPlayer>
    [[nodiscard]] Square destination(Team team, Square from, const HasPlayer& has_player) const {
        const Square target = aim(team, from);
        return target == board_.flags[team] || has_player(target) ? from : target;
    }

private:
    [[nodiscard]] Square destination_in(const State& state, Team team, Square from) const;
    void begin_turn(State& state, Team team) const;
    bool skip_finished_turns(State& state) const;

    Board board_;
    Settings settings_;
};

[[nodiscard]] std::string_view name_of(Outcome outcome);
[[nodiscard]] std::string_view verdict_text(Outcome outcome);  // "red wins", "a draw"

}  // namespace interleave::ctf
