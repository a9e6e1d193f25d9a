// What one press of Advance does in a program, and the order of a win's moves that takes the fewest presses.
#pragma once
#include <vector>

#include "game/core/programs/stage.h"

namespace interleave::game {

// With more steps than this to pick from, a thread's are not tried.
inline constexpr std::size_t most_steps_tried = 24;

// The thread's moves that are not cut, and that the rule for timeouts allows.
[[nodiscard]] std::vector<runtime::Move> moves_of(const Stage& stage, const Moment& moment, int thread);
// It takes the newest write, and hoists nothing.
[[nodiscard]] bool is_ordinary_step(const runtime::Move& move);
// Whether the thread is still in the statement of the user's in which the move made its access.
[[nodiscard]] bool stays_in_statement(const image::Image& image, const Moment& moment);

// Each way through the rest of the thread's statement, over library calls. A way stops early at a win, a wait, a
// timeout, or where there would be too many ways. Empty if the thread has no step, or too many.
[[nodiscard]] std::vector<Moments> ways_to_advance(const Stage& stage, Moments moments, int thread);

// The moves, which win from the last of the moments, with independent ones swapped so that statements stay together.
[[nodiscard]] std::vector<runtime::Move> in_few_presses(const Stage& stage, const Moments& moments,
                                                        std::vector<runtime::Move> moves);

}  // namespace interleave::game
