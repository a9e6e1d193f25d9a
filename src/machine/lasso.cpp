#include "src/machine/lasso.h"

#include "src/machine/fairness.h"

namespace interleave {

void judge_lasso(const Machine& machine, const PropertyWatch& watch, const State& start, std::span<const Move> loop,
                 Replay& end) {
    const Rules& rules = machine.rules();
    if (end.program_ended) {
        watch.judge_loop(0, end);
        return;
    }
    if (!rules.goals.has_loops()) {
        end.loop_fault = "starvation is not among the level's goals";
        return;
    }
    settle_loop(rules, judge_loop(machine, start, loop), loop.empty(), end,
                [&] { return watch.judge_loop(loop.size(), end); });
}

}  // namespace interleave
