// Takes a thread's next step at once, as part of the move before, when no other thread can tell.
//
// Such a step commutes with whatever the others can do before this thread moves again, and can't be
// disabled by it. So any schedule can be rearranged to take the step first, and still reaches its
// win or its cut. Lengths change, so this serves only to prove a level safe.
#pragma once
#include "solver/level/thread_rules.h"
#include "src/code/sharing.h"

namespace interleave {

class EagerSteps final : public ThreadRules {
public:
    // Private steps are always taken. With `sharing`, so are those that touch only what the thread has
    // to itself, which is a partial-order reduction. All three must outlive it.
    EagerSteps(const Machine& machine, const ThreadRules& inner, const Sharing* sharing)
        : machine_(&machine), inner_(&inner), sharing_(sharing) {}

    [[nodiscard]] std::unique_ptr<MoveSource> source() const override;

private:
    const Machine* machine_;
    const ThreadRules* inner_;
    const Sharing* sharing_;
};

}  // namespace interleave
