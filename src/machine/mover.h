// Lists or makes the moves of one thread.
#pragma once
#include <optional>

#include "src/machine/step.h"

namespace interleave {

class MoveSink {
public:
    virtual ~MoveSink() = default;
    // May change the effect, which lasts until it returns. False stops the listing.
    virtual bool take(Effect& effect) = 0;
    // A *share* is some neighbouring moves that depend only on the thread's own state and on what is asked of Memory
    // from here to the next share. How a thread's moves fall into shares depends only on its own state.
    virtual void begin_share() {}
};

// Where a search gets one thread's moves. A reduction wraps one of these and is one itself.
class MoveSource {
public:
    virtual ~MoveSource() = default;
    // Steps by choice, then a wake, write-throughs, swaps and hoists. The standing is whole unless the sink stopped it.
    virtual Standing list(ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink) = 0;
};

// It keeps buffers, so no two workers share one. The machine must outlive it. Making moves throws InputError when a
// step passes a limit, as an endless loop in `atomic` does.
class Mover final : public MoveSource {
public:
    Mover(const Machine& machine, Narration narration) : step_(machine, narration) {}

    Standing list(ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink) override;
    // Where the last way of the last listed step that was blocked had to wait.
    [[nodiscard]] const std::optional<Blockage>& blockage() const { return blockage_; }

    // Null if the thread has no such move. It lasts until the next call.
    [[nodiscard]] Effect* make(const Move& move, const ThreadState& state, Memory& memory);

    // A thread at its first statement.
    [[nodiscard]] ThreadState started(ThreadId thread);
    // The first false condition, as an index into Program::invariants.
    [[nodiscard]] std::optional<int> broken_invariant(Memory& memory);
    // Runs one of Code::invariants or Code::conditions, whose source is `condition`. One that throws is false.
    [[nodiscard]] bool holds(int function, const Expr& condition, Memory& memory);

    // Where a condition stood when its Memory threw, and how many statements it had run.
    struct Pause {
        ThreadState point;
        int statements = 0;
    };
    [[nodiscard]] Pause pause();
    // Runs it on from such a point.
    [[nodiscard]] bool holds(const ThreadState& point, const Expr& condition, Memory& memory);

private:
    void begin_step(ThreadId thread, const ThreadState& state, Memory& memory, const Move* script);
    // False if this way is no move.
    [[nodiscard]] bool run_way();
    [[nodiscard]] bool list_steps(Standing& standing, MoveSink& sink);
    [[nodiscard]] Effect* make_step(const Move& move, const ThreadState& state, Memory& memory);

    Step step_;
    std::optional<Blockage> blockage_;
    ThreadState entry_;
};

}  // namespace interleave
