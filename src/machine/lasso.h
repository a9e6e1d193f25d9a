// Judges a run that goes on for ever, as a win by `starvation` or by `property`.
#pragma once
#include <span>
#include <utility>

#include "src/machine/properties.h"

namespace interleave {

// Whether a loop makes a run for `property`. Whatever the fairness, staying put does only where nobody has to move.
[[nodiscard]] constexpr bool counts_as_run(Fairness fairness, bool is_fair, bool is_empty) {
    return is_fair || (fairness == Fairness::none && !is_empty);
}

// Writes into `end` what a loop wins, on either machine, or why it wins nothing. `breaks()` writes the win if the run
// makes a property false, and says so.
void settle_loop(const Rules& rules, auto judgement, bool is_empty, auto& end, const auto& breaks) {
    const bool may_starve = rules.goals.has(WinKind::starvation);
    if (may_starve && judgement.starved) {
        end.victim = judgement.starved;
        end.win = WinKind::starvation;
        return;
    }
    end.loop_fault = std::move(judgement.fault);
    const bool is_run = judgement.comes_back && counts_as_run(rules.fairness, judgement.is_fair, is_empty);
    if (rules.goals.has(WinKind::property) && is_run && !breaks())
        end.loop_fault = (may_starve ? end.loop_fault + ", and " : "") + "every property holds on this run";
}

// `end` is how the moves ended, with no win, and `watch` has seen each state on the way. The last of the moves are
// `loop`, which began at `start`. Writes the win into `end`, or why there is none.
void judge_lasso(const Machine& machine, const PropertyWatch& watch, const State& start, std::span<const Move> loop,
                 Replay& end);

}  // namespace interleave
