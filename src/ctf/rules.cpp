// Plays tries, and passes the turn.
#include "src/ctf/rules.h"

#include <algorithm>
#include <utility>

namespace interleave::ctf {
namespace {

std::int16_t one_toward(std::int16_t from, std::int16_t to) {
    return static_cast<std::int16_t>(from < to ? from + 1 : from - 1);
}

bool is_turn_over(const State& state) {
    return state.rotations[state.team].is_turn_over() &&
           std::ranges::all_of(state.shares, [](Share share) { return share == 0; });
}

// Forgets the turn, so that matches which end alike are one state.
void end_match(State& state, Outcome outcome) {
    state = {.players = std::move(state.players), .outcome = outcome};
}

void spend_share(State& state, const Try& attempt) {
    Share& share = state.shares[attempt.player];
    share = attempt.moved() ? static_cast<Share>(share - 1) : Share{0};
    state.runner = share > 0 ? std::optional(attempt.player) : std::nullopt;
}

}  // namespace

Rules::Rules(Board board, Settings settings) : board_(std::move(board)), settings_(settings) {}

State Rules::first() const {
    State state{.players = board_.players};
    begin_turn(state, Team::red);
    skip_finished_turns(state);
    return state;
}

std::vector<int> Rules::choices(const State& state) const {
    if (state.outcome) return {};
    if (state.runner) return {*state.runner};
    if (rotates(state.team)) return {state.rotations[state.team].next};
    std::vector<int> players;
    players.reserve(state.shares.size());
    for (int player = 0; player < board_.team_size(); ++player) {
        if (state.shares[player] > 0) players.push_back(player);
    }
    return players;
}

Played Rules::play(State& state, int player) const {
    const Team team = state.team;
    Square& place = state.players[team][player];
    const Try attempt{.team = team, .player = player, .from = place, .to = destination_in(state, team, place)};
    place = attempt.to;
    if (attempt.to == goal(team)) {
        end_match(state, team == Team::red ? Outcome::red : Outcome::blue);
        return {.attempt = attempt, .ends_turn = true};
    }
    state.has_anyone_moved = state.has_anyone_moved || attempt.moved();
    if (rotates(team)) {
        state.rotations[team].count_try(attempt.moved(), board_.team_size());
    } else {
        spend_share(state, attempt);
    }
    const bool ends_turn = is_turn_over(state);
    return {.attempt = attempt, .ends_turn = ends_turn, .begins_round = skip_finished_turns(state)};
}

int Rules::distance(Team team, Square from) const {
    return distance_between(from, goal(team));
}

Square Rules::aim(Team team, Square from) const {
    const Square flag = goal(team);
    if (from.y != flag.y) return {from.x, one_toward(from.y, flag.y)};
    return {one_toward(from.x, flag.x), from.y};
}

std::vector<Square> Rules::route(Team team, Square from, int tries) const {
    std::vector<Square> squares;
    any_on_route(team, from, tries, [&](Square square) {
        squares.push_back(square);
        return false;
    });
    return squares;
}

bool Rules::is_stuck(const State& state, Team team, int player) const {
    const Square from = state.players[team][player];
    return destination_in(state, team, from) == from;
}

Square Rules::destination_in(const State& state, Team team, Square from) const {
    return destination(team, from, [&](Square square) {
        return std::ranges::any_of(teams, [&](Team side) {
            return std::ranges::find(state.players[side], square) != state.players[side].end();
        });
    });
}

void Rules::begin_turn(State& state, Team team) const {
    state.team = team;
    state.shares.resize(state.players[team].size());
    share_out(settings_.strategy[team], settings_.quantum, state.shares, [&](std::size_t player) {
        const Square place = state.players[team][player];
        return Standing{distance(team, place), destination_in(state, team, place) == place};
    });
    if (rotates(team)) state.rotations[team].quantum_left = static_cast<std::uint16_t>(settings_.quantum);
}

// Under `fair` a turn may have no tries at all. Says whether a round began; no more than one can.
bool Rules::skip_finished_turns(State& state) const {
    bool begins_round = false;
    while (is_turn_over(state)) {
        if (state.team == Team::blue) {
            if (!state.has_anyone_moved) {
                end_match(state, Outcome::draw);
                break;
            }
            state.has_anyone_moved = false;
            begins_round = true;
        }
        begin_turn(state, other(state.team));
    }
    return begins_round;
}

std::string_view name_of(Outcome outcome) {
    if (outcome == Outcome::draw) return "draw";
    return name_of(outcome == Outcome::red ? Team::red : Team::blue);
}

std::string_view verdict_text(Outcome outcome) {
    if (outcome == Outcome::draw) return "a draw";
    return outcome == Outcome::red ? "red wins" : "blue wins";
}

}  // namespace interleave::ctf
