#include "src/machine/replay.h"

#include <algorithm>
#include <utility>

#include "src/code/code.h"
#include "src/machine/fairness.h"
#include "src/machine/lasso.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

// Whether the only state that can win is one in which no thread has a step.
bool wins_only_at_rest(const Machine& machine) {
    const Goals goals = machine.rules().goals;
    return !goals.has(WinKind::data_race) && machine.program().invariants.empty() &&
           std::ranges::none_of(machine.code().statements, &Statement::is_critical);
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
    PropertyWatch watch(machine);
    watch.see(last.next);
    const bool step_rules_out_win = !observe && wins_only_at_rest(machine);
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (replay.win) return IllegalMove{index, "the game is already won"};
        if (replay.program_ended) return IllegalMove{index, "the program has already ended"};
        if (trace.loop == index) loop_start = last.next;
        // The state after this move then needs a look only if the next is refused.
        const bool is_step_next = index + 1 < trace.moves.size() && trace.moves[index + 1].kind == MoveKind::step;
        if (step_rules_out_win && is_step_next && referee.pass(last.next, trace.moves[index])) {
            watch.see(last.next);
            continue;
        }
        if (std::optional<Refusal> refusal = referee.advance(last, trace.moves[index]))
            return IllegalMove{index,
                               referee.win_at(last.next) ? "the game is already won" : std::move(refusal->reason)};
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
