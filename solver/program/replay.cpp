#include "solver/program/replay.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "solver/program/loop_watch.h"
#include "src/machine/lasso.h"

namespace interleave::program {
namespace {

bool is_taken(const runtime::Successor& successor) {
    return successor.result != runtime::Result::cut && successor.result != runtime::Result::surprise;
}

std::string why_not(runtime::Playback& playback, const runtime::Move& move, int serial) {
    const std::string name = "thread " + std::to_string(serial);
    const runtime::Expansion& expansion = playback.expand();
    const bool has_such_a_move = std::ranges::any_of(expansion.successors, [&](const runtime::Successor& each) {
        return each.move.thread == move.thread && each.move.kind == move.kind;
    });
    switch (move.kind) {
        case runtime::MoveKind::step:
            return has_such_a_move ? name + " has no step with that `choice` and `stale`" : name + " is blocked";
        case runtime::MoveKind::wake: return name + " is in no wait that can end by itself";
        case runtime::MoveKind::write_through: return name + " has no such write that can go through";
        case runtime::MoveKind::hoist: return name + " can't hoist that here";
    }
    return {};
}

std::variant<runtime::Story, std::string> play_by_serial(runtime::Playback& playback, runtime::Move move) {
    const int serial = move.thread;
    const std::vector<int> serials = playback.serials();
    const auto found = std::ranges::find(serials, serial);
    if (found == serials.end()) return "thread " + std::to_string(serial) + " has ended, or has not started";
    move.thread = static_cast<int>(found - serials.begin());
    std::optional<runtime::Story> story = playback.play(move);
    if (!story) return why_not(playback, move, serial);
    if (!is_taken(story->successor)) return "the step is cut: " + story->successor.cause;
    return *std::move(story);
}

bool take_breach(const RunWatch& run, std::size_t loop_moves, Replay& end) {
    std::optional<Breach> breach = run.breach(loop_moves);
    if (!breach) return false;
    end.win = WinKind::property;
    end.breach = *std::move(breach);
    end.loop_fault.clear();
    return true;
}

void judge_trace_loop(const Rules& rules, LoopWatch::Judgement judgement, const RunWatch& run, std::size_t loop_moves,
                      Replay& end) {
    if (!rules.goals.has_loops()) {
        end.loop_fault = "starvation is not among the goals";
        return;
    }
    settle_loop(rules, std::move(judgement), loop_moves == 0, end, [&] { return take_breach(run, loop_moves, end); });
}

}  // namespace

bool wins_only_at_rest(const runtime::Machine& machine) {
    const Goals goals = machine.settings().rules.goals;
    return !goals.has(WinKind::data_race) && machine.image().invariants == image::FunctionId::none &&
           !(goals.has(WinKind::critical_section) && machine.has_critical_sections());
}

std::variant<Replay, IllegalMove> replay(const runtime::Machine& machine, runtime::Playback& playback,
                                         const Trace& trace, const StoryObserver& observe, Past past) {
    if (trace.loop && *trace.loop > trace.moves.size())
        return IllegalMove{*trace.loop, "the loop starts past the end of the trace"};
    Replay end{.win = playback.expand().win};
    std::optional<LoopWatch> watch;
    RunWatch run(machine, std::move(past));
    const bool step_rules_out_win = wins_only_at_rest(machine) && !checks_properties(machine);
    const std::size_t loop_start = trace.loop.value_or(trace.moves.size());
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (end.win) return IllegalMove{index, "the bug has already shown"};
        if (end.program_ended) return IllegalMove{index, "the program has already ended"};
        if (trace.loop == index) watch.emplace(playback);
        if (checks_properties(machine)) run.see(playback.state());
        // The state after this move needs a look only if the next is refused.
        const bool is_step_next = step_rules_out_win && index + 1 < std::min(loop_start, trace.moves.size()) &&
                                  trace.moves[index + 1].kind == runtime::MoveKind::step;
        if (is_step_next && !observe && playback.pass(trace.moves[index])) continue;
        auto played = play_by_serial(playback, trace.moves[index]);
        if (auto* refusal = std::get_if<std::string>(&played))
            return IllegalMove{index, playback.expand().win ? "the bug has already shown" : std::move(*refusal)};
        const runtime::Story& story = end.last.emplace(std::get<runtime::Story>(std::move(played)));
        if (observe) observe(story);
        end.program_ended = story.successor.result != runtime::Result::continues;
        end.win = end.program_ended || is_step_next ? story.successor.win : playback.expand().win;
        if (watch && !end.program_ended) watch->see(story, playback);
    }
    end.state = playback.state();
    end.serials = playback.serials();
    end.past = run.seen();
    if (!end.program_ended) run.see(end.state);
    const bool is_over = end.win || end.program_ended || std::ranges::none_of(playback.expand().successors, is_taken);
    if (!end.win && trace.loop && !end.program_ended) {
        if (!watch) watch.emplace(playback);
        judge_trace_loop(machine.settings().rules, watch->judge(machine, playback), run,
                         trace.moves.size() - loop_start, end);
    } else if (!end.win && is_over && checks_properties(machine) &&
               (end.program_ended || LoopWatch(playback).judge(machine, playback).is_fair)) {
        take_breach(run, 0, end);  // a run that has ended needs no loop to say so
    }
    if (end.win) {
        end.outcome = Outcome::won;
    } else if (is_over) {
        end.outcome = Outcome::lost;
    }
    return end;
}

std::variant<Replay, IllegalMove> replay(const runtime::Machine& machine, const Trace& trace) {
    runtime::Playback playback(machine);
    return replay(machine, playback, trace);
}

std::vector<runtime::Move> with_serials(runtime::Playback& playback, std::span<const runtime::Move> moves) {
    std::vector<runtime::Move> named;
    for (const runtime::Move& move : moves) {
        const std::optional<runtime::Story> story = playback.play(move);
        if (!story) throw std::logic_error("the solver made a move that the rules do not have");
        named.emplace_back(move).thread = story->thread;
    }
    return named;
}

std::optional<Replay> replay_to_first_win(const runtime::Machine& machine, Trace& trace) {
    auto replayed = replay(machine, trace);
    if (const auto* illegal = std::get_if<IllegalMove>(&replayed)) {
        Trace legal = trace;
        legal.moves.resize(illegal->index);
        replayed = replay(machine, legal);
        if (!std::get<Replay>(replayed).win) return std::nullopt;
        trace = std::move(legal);
    }
    return std::get<Replay>(std::move(replayed));
}

int count_switches(std::span<const runtime::Move> moves) {
    int switches = 0;
    for (std::size_t index = 1; index < moves.size(); ++index)
        switches += moves[index].thread != moves[index - 1].thread ? 1 : 0;
    return switches;
}

}  // namespace interleave::program
