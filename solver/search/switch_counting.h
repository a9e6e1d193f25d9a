// Wraps a state space so that its cheapest path has the fewest changes of actor, then the fewest moves.
#pragma once
#include <bit>
#include <memory>

#include "solver/search/state_space.h"

namespace interleave {

// A state is the inner one and who moved last, which takes bits_for() of the word's bits.
class SwitchCounting final : public StateSpace {
public:
    [[nodiscard]] static unsigned bits_for(unsigned actors) { return static_cast<unsigned>(std::bit_width(actors)); }

    SwitchCounting(StateSpace& inner, unsigned actors) : inner_(&inner), bits_(bits_for(actors)) {}

    [[nodiscard]] Word first() override { return inner_->first() << bits_; }
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

private:
    StateSpace* inner_;
    unsigned bits_;
};

}  // namespace interleave
