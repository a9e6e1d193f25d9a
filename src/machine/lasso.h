// Judges a run that goes on for ever, as a win by `starvation` or by `property`.
#pragma once
#include <span>

#include "src/machine/properties.h"

namespace interleave {

// Whether a loop makes a run for `property`. Whatever the fairness, staying put does only where nobody has to move.
[[nodiscard]] constexpr bool counts_as_run(Fairness fairness, bool is_fair, bool is_empty) {
    return is_fair || (fairness == Fairness::none && !is_empty);
}

// `end` is how the moves ended, with no win, and `watch` has seen each state on the way. The last of the moves are
// `loop`, which began at `start`. Writes the win into `end`, or why there is none.
void judge_lasso(const Machine& machine, const PropertyWatch& watch, const State& start, std::span<const Move> loop,
                 Replay& end);

}  // namespace interleave
