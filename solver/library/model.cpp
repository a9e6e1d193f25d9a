// Runs the engine's search on a user's model, whose types it does not know.
#include <interleave/model.h>

#include "solver/library/internals.h"
#include "solver/search/model.h"
#include "solver/search/search.h"

namespace interleave::v1::detail {
namespace {

struct AnyState {
    std::shared_ptr<const void> value;
    const AnyModel* model = nullptr;
    bool operator==(const AnyState& other) const { return model->equal(value.get(), other.value.get()); }
};

struct EngineModel {
    using State = AnyState;
    const AnyModel* model;

    [[nodiscard]] State first() const { return {model->first, model}; }
    [[nodiscard]] WinCode win(const State& state) const {
        return model->is_win(state.value.get()) ? WinCode{0} : no_win;
    }
    [[nodiscard]] std::size_t hash(const State& state) const { return model->hash(state.value.get()); }
    [[nodiscard]] std::size_t heap_bytes(const State& /*state*/) const {
        constexpr std::size_t shared_pointer_overhead = 32;
        return model->state_bytes + shared_pointer_overhead;
    }
    void successors(const State& state, std::vector<Successor<State>>& out) const {
        std::uint32_t index = 0;
        for (std::shared_ptr<const void>& next : model->successors(state.value.get())) {
            out.push_back({.state = State{std::move(next), model}, .label = index++});
        }
    }
};

}  // namespace

ModelSolution<std::size_t> search_any(const AnyModel& model, const Limits& limits) {
    Budget budget(search_options_for(limits));
    const EngineModel adapter{&model};
    ModelSpace<EngineModel> space(adapter, budget);
    const SearchResult result = interleave::search(space, budget);
    ModelSolution<std::size_t> solution{{.states = result.states, .transitions = result.transitions}, {}};
    if (!result.wins.empty()) {
        solution.verdict = Verdict::winnable;
        for (const Edge& edge : result.wins.front().path) solution.trace.push_back(edge.label);
    } else {
        solution.verdict = result.limit ? Verdict::unknown : Verdict::safe;
        solution.reason = name_or_empty(result.limit);
    }
    return solution;
}

}  // namespace interleave::v1::detail
