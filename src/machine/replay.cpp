#include "src/machine/replay.h"

#include <algorithm>
#include <utility>

#include "src/machine/thread_moves.h"

namespace interleave {
namespace {

bool has_a_move(const Machine& machine, const State& state) {
    StateMemory memory(state);
    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        const ThreadMoves moves = thread_moves(machine, thread, state.threads[thread], memory, Narration::none);
        const auto is_taken = [](const Effect& effect) { return effect.report.result != MoveResult::cut; };
        if (std::ranges::any_of(moves.effects, is_taken)) return true;
    }
    return false;
}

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
    Replay replay{.state = machine.first_state()};
    replay.win = machine.win_at(replay.state);
    std::optional<State> loop_start;
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (replay.win) return IllegalMove{index, "the game is already won"};
        if (replay.program_ended) return IllegalMove{index, "the program has already ended"};
        if (trace.loop == index) loop_start = replay.state;
        auto applied = machine.apply(replay.state, trace.moves[index]);
        if (auto* refusal = std::get_if<Refusal>(&applied)) return IllegalMove{index, std::move(refusal->reason)};

        auto& transition = std::get<Transition>(applied);
        if (observe) observe(replay.state, transition);
        replay.state = std::move(transition.next);
        replay.program_ended = transition.report.result != MoveResult::continues;
        replay.win = replay.program_ended ? transition.report.win : machine.win_at(replay.state);
        replay.last = std::move(transition.report);
    }
    if (trace.loop && !replay.win && !replay.program_ended) {
        judge_starvation(machine, loop_start ? *loop_start : replay.state, std::span(trace.moves).subspan(*trace.loop),
                         replay);
    }
    if (replay.win) {
        replay.outcome = Outcome::won;
    } else if (replay.program_ended || !has_a_move(machine, replay.state)) {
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
