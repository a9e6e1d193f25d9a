// A source of moves that changes each move of another.
#pragma once
#include <memory>
#include <utility>

#include "src/machine/mover.h"

namespace interleave {

class Refiner : public MoveSource, private MoveSink {
public:
    explicit Refiner(std::unique_ptr<MoveSource> inner) : inner_(std::move(inner)) {}

    Standing list(ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink) final {
        before_ = &state;
        memory_ = &memory;
        sink_ = &sink;
        return inner_->list(thread, state, memory, *this);
    }

private:
    // For a move that leads to a state.
    virtual void refine(Effect& effect, const ThreadState& before, Memory& memory) = 0;

    bool take(Effect& effect) final {
        if (effect.facts.result == MoveResult::continues) refine(effect, *before_, *memory_);
        return sink_->take(effect);
    }
    void begin_share() final { sink_->begin_share(); }

    std::unique_ptr<MoveSource> inner_;
    const ThreadState* before_ = nullptr;
    Memory* memory_ = nullptr;
    MoveSink* sink_ = nullptr;
};

}  // namespace interleave
