// Takes a thread's next step at once, as part of the move before, when no other thread can tell.
//
// Such a step commutes with whatever the others can do before this thread moves again, and can't be
// disabled by it. So any schedule can be rearranged to take the step first, and still reaches its
// win or its cut. Lengths change, so this serves only to prove a level safe.
#pragma once
#include <memory>
#include <vector>

#include "solver/level/thread_rules.h"
#include "src/code/sharing.h"

namespace interleave {

// Where a reduced search starts, and the steps that lead there.
struct Opening {
    State state;
    std::vector<Move> moves;
};

class EagerSteps final : public ThreadRules {
public:
    // Private steps are always taken. With `sharing`, so are those that touch only what the thread has
    // to itself, which is a partial-order reduction. All three must outlive it.
    EagerSteps(const Machine& machine, const ThreadRules& inner, const Sharing* sharing)
        : machine_(&machine), inner_(&inner), sharing_(sharing) {}

    [[nodiscard]] std::unique_ptr<MoveSource> source() const override;
    [[nodiscard]] std::unique_ptr<MoveSource> source_over(std::unique_ptr<MoveSource> plain) const override;

    // No move comes before a thread's first steps, so those that are eager are taken here. Otherwise the threads would
    // take them in every order.
    [[nodiscard]] Opening opening(const State& first) const;

private:
    const Machine* machine_;
    const ThreadRules* inner_;
    const Sharing* sharing_;
};

}  // namespace interleave
