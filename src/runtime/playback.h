// Plays moves from the first state, and tells their story.
#pragma once
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "src/runtime/machine.h"
#include "src/runtime/story.h"

namespace interleave::runtime {

class Cursor;

// The machine must outlive it.
class Playback {
public:
    explicit Playback(const Machine& machine);
    // From any state. Serials then count in its own order.
    Playback(const Machine& machine, StateView state);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback();

    [[nodiscard]] const State& state() const;
    // Lasts until the next call of any member.
    [[nodiscard]] const Expansion& expand();
    [[nodiscard]] Snapshot snapshot();
    // Of each thread, as Move::thread counts them.
    [[nodiscard]] std::vector<int> serials() const;
    // For inspection.h.
    [[nodiscard]] Cursor& cursor();

    // Nothing if the state has no such move. Only a move that continues changes the state.
    std::optional<Story> play(const Move& move);
    // Makes a move that names its thread by serial, far sooner and with no story. False, with no move made, if the
    // state has no such move or it does not continue.
    [[nodiscard]] bool pass(const Move& move);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// The moves of a plain machine that do what those of a tuned one do. Nothing if they can't be matched.
[[nodiscard]] std::optional<std::vector<Move>> unfold(const Machine& tuned, std::span<const Move> moves,
                                                      const Machine& plain);

}  // namespace interleave::runtime
