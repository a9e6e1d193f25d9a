// A state that moves are made in one after another, whose threads and objects keep their serials.
#pragma once
#include "src/runtime/mover.h"

namespace interleave::runtime {

class Cursor {
public:
    Cursor(const Common& common, StateView state);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Mover& mover() { return mover_; }
    // -1 if it has ended.
    [[nodiscard]] int place_of(int serial) const;

    // Makes the move, but stays where it is. False if the state has no such move.
    [[nodiscard]] bool find(const Move& move, Successor& successor);
    // Goes to where the mover's last move leads, if it continues.
    void follow(Successor& successor);

private:
    const Common& common_;
    Mover mover_;
    State state_;
    World world_;
};

}  // namespace interleave::runtime
