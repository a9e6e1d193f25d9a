#include "src/machine/fairness.h"

#include <algorithm>
#include <utility>

#include "src/machine/replay.h"

namespace interleave {

LoopJudgement judge_loop(const Machine& machine, const State& start, std::span<const Move> loop) {
    std::vector<LoopRecord> records(machine.thread_count());
    const auto see = [&](const State& state) {
        for (int thread = 0; thread < machine.thread_count(); ++thread)
            records[thread].see(machine.standing(state, thread));
    };
    State state = start;
    see(state);
    for (const Move& move : loop) {
        auto applied = machine.apply(state, move);
        if (auto* refusal = std::get_if<Refusal>(&applied)) return {.fault = std::move(refusal->reason)};
        auto& transition = std::get<Transition>(applied);
        if (transition.report.result != MoveResult::continues) return {.fault = "the program ends inside the loop"};
        records[move.thread].see(move.kind, transition.report.makes_progress);
        state = std::move(transition.next);
        see(state);
    }
    if (state != start) return {.fault = "the loop does not come back to the state where it began"};

    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        const std::string& name = machine.program().threads[thread].name;
        if (records[thread].is_passed_over()) return {.fault = name + " could move all the way round, and never does"};
        if (records[thread].cache_is_passed_over()) {
            return {.fault = "the cache of " + name + " is never empty, and never writes through"};
        }
    }
    const auto starved = std::ranges::find_if(records, &LoopRecord::starves);
    if (starved == records.end()) return {.fault = "each thread that is owed progress makes some, or is resting"};
    return {.starved = static_cast<int>(starved - records.begin())};
}

}  // namespace interleave
