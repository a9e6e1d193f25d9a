// Searches a model of your own for a shortest win.
#pragma once
#include <interleave/search.h>

#include <concepts>
#include <cstddef>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace interleave::v1 {

// The members are called from several threads at once, unless Limits::threads is 1. A state must
// list the same moves in the same order each time.
template <class M>
concept Model =
    std::equality_comparable<typename M::State> && requires(const M& model, const typename M::State& state) {
        { model.first() } -> std::convertible_to<typename M::State>;
        { model.moves(state) } -> std::same_as<std::vector<std::pair<typename M::Move, typename M::State>>>;
        { model.is_win(state) } -> std::convertible_to<bool>;
        { model.hash(state) } -> std::convertible_to<std::size_t>;
    };

template <class Move>
struct ModelSolution : SearchSummary {
    std::vector<Move> trace;
};

// No part of the promise: it lets the search be compiled without your types.
namespace detail {

struct AnyModel {
    std::shared_ptr<const void> first;
    std::size_t state_bytes = 0;
    std::function<std::vector<std::shared_ptr<const void>>(const void*)> successors;
    std::function<bool(const void*)> is_win;
    std::function<std::size_t(const void*)> hash;
    std::function<bool(const void*, const void*)> equal;
};

// Each move is an index into the successors of the state before it.
[[nodiscard]] ModelSolution<std::size_t> search_any(const AnyModel& model, const Limits& limits);

}  // namespace detail

// `safe` means that no win can be reached. What the model throws passes through.
template <Model M>
[[nodiscard]] ModelSolution<typename M::Move> search(const M& model, const Limits& limits = {}) {
    using State = typename M::State;
    const auto typed = [](const void* state) -> const State& { return *static_cast<const State*>(state); };
    const detail::AnyModel any{
        std::make_shared<const State>(model.first()),
        sizeof(State),
        [&](const void* state) {
            std::vector<std::shared_ptr<const void>> states;
            for (auto& move : model.moves(typed(state)))
                states.push_back(std::make_shared<const State>(std::move(move.second)));
            return states;
        },
        [&](const void* state) -> bool { return model.is_win(typed(state)); },
        [&](const void* state) -> std::size_t { return model.hash(typed(state)); },
        [&](const void* left, const void* right) -> bool { return typed(left) == typed(right); }};

    const ModelSolution<std::size_t> found = detail::search_any(any, limits);
    ModelSolution<typename M::Move> solution{static_cast<const SearchSummary&>(found), {}};
    State state = model.first();
    for (const std::size_t index : found.trace) {
        auto taken = std::move(model.moves(state).at(index));
        solution.trace.push_back(std::move(taken.first));
        state = std::move(taken.second);
    }
    return solution;
}

}  // namespace interleave::v1
