// Capture the Flag as models for the search. A move is one try; its label counts red's players, then blue's.
#pragma once
#include <cstddef>
#include <span>
#include <vector>

#include "solver/search/model.h"
#include "src/ctf/rules.h"

namespace interleave::ctf {

// Every order of tries. Costs count rounds first and tries second; a win code is an Outcome.
class MatchModel {
public:
    using State = ctf::State;

    // The rules must outlive the model.
    MatchModel(const Rules& rules, State first) : rules_(&rules), first_(std::move(first)) {}

    [[nodiscard]] const State& first() const { return first_; }
    void successors(const State& state, std::vector<Successor<State>>& out) const;
    [[nodiscard]] static WinCode win(const State& state);
    [[nodiscard]] static std::size_t hash(const State& state);
    [[nodiscard]] static std::size_t heap_bytes(const State& state);

protected:
    [[nodiscard]] const Rules& rules() const { return *rules_; }
    void add_successors(const State& state, std::span<const int> players, std::vector<Successor<State>>& out) const;

private:
    const Rules* rules_;
    State first_;
};

// Only the orders that can differ. Players whose routes in this turn share no square commute, so
// it is enough to order one group of players with linked routes before going on to the next. A win
// that this puts off still comes in the same turn, so every outcome keeps its fewest rounds.
class ReducedMatchModel : public MatchModel {
public:
    using MatchModel::MatchModel;
    void successors(const State& state, std::vector<Successor<State>>& out) const;
};

}  // namespace interleave::ctf
