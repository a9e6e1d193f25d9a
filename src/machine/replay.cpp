#include "src/machine/replay.h"

#include <utility>

#include "src/machine/fairness.h"
#include "src/machine/lasso.h"
#include "src/machine/referee.h"

namespace interleave {

std::variant<Replay, IllegalMove> replay(const Machine& machine, const Trace& trace, const MoveObserver& observe) {
    if (trace.loop && *trace.loop > trace.moves.size()) {
        return IllegalMove{*trace.loop, "the loop starts past the end of the trace"};
    }
    Referee referee(machine);
    Transition last{.next = referee.first_state()};
    Replay replay{.win = referee.win_at(last.next)};
    std::optional<State> loop_start;
    PropertyWatch watch(machine);
    watch.see(last.next);
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (replay.win) return IllegalMove{index, "the game is already won"};
        if (replay.program_ended) return IllegalMove{index, "the program has already ended"};
        if (trace.loop == index) loop_start = last.next;
        if (std::optional<Refusal> refusal = referee.advance(last, trace.moves[index]))
            return IllegalMove{index, std::move(refusal->reason)};
        if (observe) observe(last);
        replay.program_ended = last.report.result != MoveResult::continues;
        if (!replay.program_ended) watch.see(last.next);
        replay.win = replay.program_ended ? last.report.win : referee.win_at(last.next);
    }
    replay.state = std::move(last.next);
    if (!trace.moves.empty()) replay.last = std::move(last.report);
    if (replay.program_ended) replay.ended_by = last.move.thread;
    const bool is_over = !replay.win && (replay.program_ended || !machine.has_a_move(replay.state));
    if (trace.loop && !replay.win) {
        judge_lasso(machine, watch, loop_start ? *loop_start : replay.state,
                    std::span(trace.moves).subspan(*trace.loop), replay);
    } else if (is_over && machine.rules().goals.has(WinKind::property) &&
               (replay.program_ended || judge_loop(machine, replay.state, {}).is_fair)) {
        watch.judge_loop(0, replay);  // a run that has ended needs no loop to say so
    }
    if (replay.win) {
        replay.outcome = Outcome::won;
    } else if (is_over) {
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
