#include "src/machine/lasso.h"

#include <utility>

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
    LoopJudgement judgement = judge_loop(machine, start, loop);
    const bool may_starve = rules.goals.has(WinKind::starvation);
    if (may_starve && judgement.starved) {
        end.victim = judgement.starved;
        end.win = WinKind::starvation;
        return;
    }
    end.loop_fault = std::move(judgement.fault);
    const bool is_run = judgement.comes_back && counts_as_run(rules.fairness, judgement.is_fair, loop.empty());
    if (rules.goals.has(WinKind::property) && is_run && !watch.judge_loop(loop.size(), end))
        end.loop_fault = (may_starve ? end.loop_fault + ", and " : "") + "every property holds on this run";
}

}  // namespace interleave
