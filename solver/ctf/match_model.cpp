// Lists a match's successors, with and without the reduction.
#include "solver/ctf/match_model.h"

#include <algorithm>
#include <functional>
#include <string_view>

namespace interleave::ctf {
namespace {

template <class T>
std::size_t hash_of_items(std::span<const T> items) {
    static_assert(std::has_unique_object_representations_v<T>);
    return std::hash<std::string_view>{}({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

// The first of the players, and all who are linked to it by routes that share a square.
std::vector<int> first_linked_group(const Rules& rules, const State& state, std::vector<int> players) {
    if (players.size() < 2) return players;
    std::vector<std::vector<Square>> routes(state.shares.size());
    for (const int player : players) {
        routes[player] = rules.route(state.team, state.players[state.team][player], state.shares[player]);
    }
    auto group_end = players.begin() + 1;
    for (auto member = players.begin(); member != group_end; ++member) {
        const std::vector<Square>& route = routes[*member];
        group_end = std::partition(group_end, players.end(), [&](int player) {
            return std::ranges::find_first_of(route, routes[player]) != route.end();
        });
    }
    players.erase(group_end, players.end());
    std::ranges::sort(players);
    return players;
}

}  // namespace

void MatchModel::successors(const State& state, std::vector<Successor<State>>& out) const {
    add_successors(state, rules_->choices(state), out);
}

void MatchModel::add_successors(const State& state, std::span<const int> players,
                                std::vector<Successor<State>>& out) const {
    for (const int player : players) {
        const int label = state.team == Team::red ? player : rules_->board().team_size() + player;
        State next = state;
        const bool begins_round = rules_->play(next, player).begins_round;
        out.push_back({.state = std::move(next),
                       .label = static_cast<std::uint32_t>(label),
                       .actor = static_cast<std::uint16_t>(label),
                       .cost = begins_round ? major_cost + 1 : 1});
    }
}

WinCode MatchModel::win(const State& state) {
    return state.outcome ? static_cast<WinCode>(*state.outcome) : no_win;
}

std::size_t MatchModel::hash(const State& state) {
    constexpr std::size_t odd_multiplier = 1'000'003;
    std::size_t hash = static_cast<std::size_t>(state.team);
    const auto mix = [&](std::size_t part) { hash = hash * odd_multiplier + part; };
    mix(hash_of_items<Share>(state.shares));
    for (const Team team : teams) {
        mix(hash_of_items<Square>(state.players[team]));
        mix(hash_of_items<Rotation>({&state.rotations[team], 1}));
    }
    return hash;
}

std::size_t MatchModel::heap_bytes(const State& state) {
    constexpr std::size_t allocator_overhead = 24;
    return 3 * allocator_overhead + state.players.red.size() * (2 * sizeof(Square) + sizeof(Share));
}

void ReducedMatchModel::successors(const State& state, std::vector<Successor<State>>& out) const {
    add_successors(state, first_linked_group(rules(), state, rules().choices(state)), out);
}

}  // namespace interleave::ctf
