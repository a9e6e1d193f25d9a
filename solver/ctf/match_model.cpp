// Lists a match's successors, with and without the reduction.
#include "solver/ctf/match_model.h"

#include <algorithm>

namespace interleave::ctf {
namespace {

bool routes_meet(const Rules& rules, const State& state, int one, int another) {
    const std::vector<Square>& places = state.players[state.team];
    if (distance_between(places[one], places[another]) > state.shares[one] + state.shares[another]) return false;
    return rules.any_on_route(state.team, places[one], state.shares[one], [&](Square square) {
        return rules.any_on_route(state.team, places[another], state.shares[another],
                                  [&](Square other) { return other == square; });
    });
}

}  // namespace

// With the reduction: the first who may try, and all who are linked to it by routes that share a square.
std::vector<int> MatchModel::players_to_order(const State& state) const {
    std::vector<int> players = rules_->choices(state);
    if (orders_ == Orders::all || players.size() < 2) return players;
    auto group_end = players.begin() + 1;
    for (auto member = players.begin(); member != group_end; ++member) {
        group_end = std::partition(group_end, players.end(),
                                   [&](int player) { return routes_meet(*rules_, state, *member, player); });
    }
    players.erase(group_end, players.end());
    return players;
}

template <class OnTry>
Played MatchModel::play_move(State& state, int player, const OnTry& on_try) const {
    for (;;) {
        on_try(player);
        const Played played = rules_->play(state, player);
        if (orders_ == Orders::all || played.ends_turn) return played;
        const std::vector<int> next = players_to_order(state);
        if (next.size() > 1) return played;
        player = next.front();
    }
}

void MatchModel::successors(const State& state, std::vector<Successor<State>>& out) const {
    for (const int player : players_to_order(state)) {
        const int label = state.team == Team::red ? player : rules_->board().team_size() + player;
        State next = state;
        const bool begins_round = play_move(next, player, [](int) {}).begins_round;
        out.push_back({.state = std::move(next),
                       .label = static_cast<std::uint32_t>(label),
                       .actor = static_cast<std::uint16_t>(label),
                       .cost = begins_round ? major_cost + 1 : 1});
    }
}

std::vector<int> MatchModel::players_in(State state, std::uint32_t label) const {
    std::vector<int> players;
    play_move(state, static_cast<int>(label) % rules_->board().team_size(),
              [&](int player) { players.push_back(player); });
    return players;
}

WinCode MatchModel::win(const State& state) {
    return state.outcome ? static_cast<WinCode>(*state.outcome) : no_win;
}

std::size_t MatchModel::hash(const State& state) {
    constexpr std::size_t odd_multiplier = 1'000'003;
    auto hash = static_cast<std::size_t>(state.team);
    const auto mix = [&](std::size_t part) { hash = hash * odd_multiplier + part; };
    for (const Share share : state.shares) mix(share);
    for (const Team team : teams) {
        for (const Square square : state.players[team]) mix(square.y * max_side + square.x);
        mix(state.rotations[team].next);
    }
    return hash;
}

std::size_t MatchModel::heap_bytes(const State& state) {
    constexpr std::size_t allocator_overhead = 24;
    return 3 * allocator_overhead + state.players.red.size() * (2 * sizeof(Square) + sizeof(Share));
}

}  // namespace interleave::ctf
