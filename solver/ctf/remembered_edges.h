// A state space that works out each state's edges only once.
#pragma once
#include <deque>
#include <memory>
#include <mutex>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/state_space.h"

namespace interleave::ctf {

// The search asks again about a state whose edges cost more than 1, and again to rebuild each
// path. A match's edges are dear to make and small beside its states, so they are worth keeping.
class RememberedEdges final : public StateSpace {
public:
    // The space must number its states from 0, as ModelSpace does. Both must outlive this.
    RememberedEdges(StateSpace& space, Budget& budget) : space_(&space), charge_(budget) {}

    [[nodiscard]] Word first() override { return space_->first(); }
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

private:
    class Reader;

    bool recall(Word state, std::vector<Edge>& edges);
    void remember(Word state, const std::vector<Edge>& edges);

    StateSpace* space_;
    std::mutex mutex_;
    std::deque<std::vector<Edge>> edges_;  // by word; empty if not known, or a win
    Charge charge_;
};

}  // namespace interleave::ctf
