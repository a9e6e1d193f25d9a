#include "src/machine/fairness.h"

#include <algorithm>
#include <utility>

#include "src/code/code.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

std::optional<std::string> unfairness_of(const Machine& machine, std::span<const LoopRecord> records,
                                         const StaleRecord& staleness) {
    for (const ThreadId thread : machine.threads()) {
        const std::string& name = machine.program().threads[thread].name;
        if (records[thread].is_passed_over()) return name + " could move all the way round, and never does";
        if (records[thread].cache_is_passed_over()) {
            return "the cache of " + name + " is never empty, and never writes through";
        }
    }
    if (const std::optional<Location> location = staleness.never_renewed()) {
        return "the loop uses `" + machine.name_of(machine.code().layout.element_at(*location)) +
               "` stale, and never gives it a new write, so the last one would arrive in the end";
    }
    return std::nullopt;
}

}  // namespace

bool StaleRecord::excuses(std::span<const Location> stale_at) const {
    return std::ranges::all_of(stale_at, [&](Location location) { return renewed_.contains(location); });
}

std::optional<Location> StaleRecord::never_renewed() const {
    const auto found = std::ranges::find_if(stale_, [&](Location location) { return !renewed_.contains(location); });
    return found == stale_.end() ? std::nullopt : std::optional(*found);
}

LoopJudgement judge_loop(const Machine& machine, const State& start, std::span<const Move> loop) {
    Referee referee(machine);
    std::vector<LoopRecord> records(machine.thread_count());
    StaleRecord staleness;
    Transition last{.next = start};
    const auto see_state = [&] {
        for (const ThreadId thread : machine.threads()) records[thread].see(referee.standing(last.next, thread));
    };
    see_state();
    for (const Move& move : loop) {
        if (std::optional<Refusal> refusal = referee.advance(last, move)) return {.fault = std::move(refusal->reason)};
        if (last.report.result != MoveResult::continues) return {.fault = "the program ends inside the loop"};
        records[move.thread].see(move.kind, last.report.makes_progress);
        staleness.see(last.report.stale_at, last.report.renewed);
        see_state();
    }
    if (last.next != start) return {.fault = "the loop does not come back to the state where it began"};

    if (std::optional<std::string> fault = unfairness_of(machine, records, staleness))
        return {.fault = *std::move(fault), .comes_back = true};
    LoopJudgement judgement{.comes_back = true, .is_fair = true};
    const auto starved = std::ranges::find_if(records, &LoopRecord::starves);
    if (starved == records.end()) {
        judgement.fault = "each thread that is owed progress makes some, or is resting";
    } else {
        judgement.starved = ThreadId{static_cast<int>(starved - records.begin())};
    }
    return judgement;
}

}  // namespace interleave
