// Treats states as one when they differ only in which of several like threads is which.
//
// Threads are alike when they share code that never mentions `me`. The rules can't tell them apart,
// so swapping two of them, also wherever an object names them, changes no verdict.
#pragma once
#include <memory>
#include <vector>

#include "solver/level/level_space.h"

namespace interleave {

// Each has two threads or more, in order.
using ThreadGroups = std::vector<std::vector<ThreadId>>;

// None where there are histories, whose views are not renamed.
[[nodiscard]] ThreadGroups alike_threads(const Machine& machine);

// Labels and actors are those of one state among the like ones, so its paths are no traces.
class SymmetricSpace final : public StateSpace {
public:
    explicit SymmetricSpace(LevelSpace& inner) : inner_(&inner) {}

    [[nodiscard]] Word first() override;
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

private:
    LevelSpace* inner_;
};

}  // namespace interleave
