// Where a search gets one thread's moves. A reduction wraps one of these and is one itself.
#pragma once
#include "src/machine/thread_moves.h"

namespace interleave {

// The answer may depend only on the thread's state and on what is asked of `memory`, since it is
// cached on those. Called from all workers.
class ThreadRules {
public:
    virtual ~ThreadRules() = default;
    [[nodiscard]] virtual ThreadMoves moves(int thread, const ThreadState& state, Memory& memory) const = 0;
};

class PlainRules final : public ThreadRules {
public:
    explicit PlainRules(const Machine& machine) : machine_(&machine) {}
    [[nodiscard]] ThreadMoves moves(int thread, const ThreadState& state, Memory& memory) const override {
        return thread_moves(*machine_, thread, state, memory, Narration::none);
    }

private:
    const Machine* machine_;
};

}  // namespace interleave
