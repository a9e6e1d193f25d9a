// A state that moves are made in one after another, whose threads and objects keep their serials.
#pragma once
#include "src/runtime/bookmark.h"
#include "src/runtime/mover.h"

namespace interleave::runtime {

class Cursor {
public:
    Cursor(const Common& common, StateView state);

    // Not after hurry(), until settle().
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Mover& mover() { return mover_; }
    // -1 if it has ended.
    [[nodiscard]] int place_of(int serial) const;
    [[nodiscard]] Bookmark bookmark() const;
    void go_to(const Bookmark& bookmark);

    // Makes the move, but stays where it is. False if the state has no such move.
    [[nodiscard]] bool find(const Move& move, Successor& successor);
    // Goes to where the mover's last move leads, if it continues.
    void follow(Successor& successor);
    // The same, but mostly with no packing: garbage stays, threads keep their places, and the successor gets neither
    // `next` nor `places`. False, with no move made, if the move was one that only the garbage allowed.
    [[nodiscard]] bool hurry(Successor& successor);
    // Makes up for what hurry() left out, which may change the threads' places.
    void settle();

private:
    void take_packed(const World& packed);

    const Common& common_;
    Mover mover_;
    State state_;
    World world_;
    std::size_t most_size_ = 0;  // in objects and slots, before the garbage is dropped
    bool is_settled_ = true;
};

}  // namespace interleave::runtime
