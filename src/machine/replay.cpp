#include "src/machine/replay.h"

#include <utility>

#include "src/machine/fairness.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

void judge_starvation(const Machine& machine, const State& start, std::span<const Move> loop, Replay& replay) {
    if (!machine.rules().goals.has(WinKind::starvation)) {
        replay.loop_fault = "starvation is not among the level's goals";
        return;
    }
    LoopJudgement judgement = judge_loop(machine, start, loop);
    replay.victim = judgement.starved;
    replay.loop_fault = std::move(judgement.fault);
    if (replay.victim) replay.win = WinKind::starvation;
}

}  // namespace

std::variant<Replay, IllegalMove> replay(const Machine& machine, const Trace& trace, const MoveObserver& observe) {
    if (trace.loop && *trace.loop > trace.moves.size()) {
        return IllegalMove{*trace.loop, "the loop starts past the end of the trace"};
    }
    Referee referee(machine);
    Transition last{.next = referee.first_state()};
    Replay replay{.win = referee.win_at(last.next)};
    std::optional<State> loop_start;
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (replay.win) return IllegalMove{index, "the game is already won"};
        if (replay.program_ended) return IllegalMove{index, "the program has already ended"};
        if (trace.loop == index) loop_start = last.next;
        if (std::optional<Refusal> refusal = referee.advance(last, trace.moves[index]))
            return IllegalMove{index, std::move(refusal->reason)};
        if (observe) observe(last);
        replay.program_ended = last.report.result != MoveResult::continues;
        replay.win = replay.program_ended ? last.report.win : referee.win_at(last.next);
    }
    replay.state = std::move(last.next);
    if (!trace.moves.empty()) replay.last = std::move(last.report);
    if (replay.program_ended) replay.ended_by = last.move.thread;
    if (trace.loop && !replay.win && !replay.program_ended) {
        judge_starvation(machine, loop_start ? *loop_start : replay.state, std::span(trace.moves).subspan(*trace.loop),
                         replay);
    }
    if (replay.win) {
        replay.outcome = Outcome::won;
    } else if (replay.program_ended || !machine.has_a_move(replay.state)) {
        replay.outcome = Outcome::lost;
    }
    return replay;
}

std::string_view name_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::won: return "won";
        case Outcome::lost: return "lost";
        case Outcome::open: return "open";
    }
    return {};
}

}  // namespace interleave
