// Lets the search run on any model with states and moves of its own.
#pragma once
#include <concepts>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/state_space.h"

namespace interleave {

template <class State>
struct Successor {
    std::optional<State> state;  // empty if the move ends the game or is cut
    std::uint32_t label = 0;
    std::uint16_t actor = 0;
    Cost cost = 1;
    WinCode win = no_win;  // of a move that ends the game
    bool is_cut = false;
};

// All members are called from several workers at once.
template <class M>
concept Model = std::equality_comparable<typename M::State> &&
                requires(const M model, const typename M::State state, std::vector<Successor<typename M::State>> out) {
                    { model.first() } -> std::convertible_to<typename M::State>;
                    model.successors(state, out);  // appends to `out`
                    { model.win(state) } -> std::convertible_to<WinCode>;
                    { model.hash(state) } -> std::convertible_to<std::size_t>;
                };

// Gives each state of a model a number, which is its word. A model whose states hold memory of
// their own says how much with `heap_bytes(state)`, so that the limit on memory is kept.
template <Model M>
class ModelSpace final : public StateSpace {
public:
    using State = typename M::State;

    // Both must outlive the space.
    ModelSpace(const M& model, Budget& budget) : model_(&model), numbers_(0, Hash{&model}), charge_(budget) {}

    [[nodiscard]] Word first() override { return word_of(model_->first()); }
    [[nodiscard]] std::unique_ptr<Expander> expander() override { return std::make_unique<ModelExpander>(*this); }

    // Lives as long as the space.
    [[nodiscard]] const State& state(Word word) const {
        const std::scoped_lock lock(mutex_);
        return *states_[word];
    }

private:
    struct Hash {
        const M* model;
        std::size_t operator()(const State& state) const { return model->hash(state); }
    };

    class ModelExpander final : public Expander {
    public:
        explicit ModelExpander(ModelSpace& space) : space_(&space) {}

        WinCode edges(Word word, std::vector<Edge>& edges) override {
            edges.clear();
            const State& state = space_->state(word);
            if (const WinCode win = space_->model_->win(state); win != no_win) return win;
            successors_.clear();
            space_->model_->successors(state, successors_);
            for (Successor<State>& successor : successors_) {
                Edge edge{.cost = successor.cost, .label = successor.label, .actor = successor.actor};
                if (successor.is_cut) {
                    edge.kind = EdgeKind::cut;
                } else if (successor.state) {
                    edge.target = space_->word_of(std::move(*successor.state));
                } else {
                    edge.kind = EdgeKind::end;
                    edge.win = successor.win;
                }
                edges.push_back(edge);
            }
            return no_win;
        }

    private:
        ModelSpace* space_;
        std::vector<Successor<State>> successors_;
    };

    Word word_of(State state) {
        constexpr std::size_t table_bytes_per_state = 64;
        const std::scoped_lock lock(mutex_);
        if (const auto known = numbers_.find(state); known != numbers_.end()) return known->second;
        std::size_t bytes = sizeof(State) + table_bytes_per_state;
        if constexpr (requires { model_->heap_bytes(state); }) bytes += model_->heap_bytes(state);
        charge_.add(bytes);
        const auto added = numbers_.emplace(std::move(state), states_.size()).first;
        states_.push_back(&added->first);
        return added->second;
    }

    const M* model_;
    mutable std::mutex mutex_;
    std::unordered_map<State, Word, Hash> numbers_;
    std::deque<const State*> states_;
    Charge charge_;
};

}  // namespace interleave
