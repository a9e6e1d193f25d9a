// Capture the Flag as a model for the search.
#pragma once
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "solver/search/model.h"
#include "src/ctf/rules.h"

namespace interleave::ctf {

enum class Orders : std::uint8_t {
    // Players whose routes in this turn share no square commute, so it is enough to order one group
    // of players with linked routes before going on to the next. A win that this puts off still
    // comes in the same turn, so every outcome keeps its fewest rounds.
    that_can_differ,
    all,
};

// A move is a try, and for `that_can_differ` also the rest of the turn up to its next choice. Its label
// counts red's players and then blue's. Costs count rounds first; a win code is an Outcome.
class MatchModel {
public:
    using State = ctf::State;

    // The rules must outlive the model.
    MatchModel(const Rules& rules, State first, Orders orders)
        : rules_(&rules), first_(std::move(first)), orders_(orders) {}

    [[nodiscard]] const State& first() const { return first_; }
    void successors(const State& state, std::vector<Successor<State>>& out) const;
    [[nodiscard]] static WinCode win(const State& state);
    [[nodiscard]] static std::size_t hash(const State& state);
    [[nodiscard]] static std::size_t heap_bytes(const State& state);

    // Who tries in a move, in order.
    [[nodiscard]] std::vector<int> players_in(State state, std::uint32_t label) const;

private:
    [[nodiscard]] std::vector<int> players_to_order(const State& state) const;
    template <class OnTry>
    Played play_move(State& state, int player, const OnTry& on_try) const;

    const Rules* rules_;
    State first_;
    Orders orders_;
};

}  // namespace interleave::ctf
