// Puts why a position is a win into words.
#include <algorithm>
#include <functional>
#include <set>

#include "src/describe/describe.h"
#include "src/describe/describe_memory.h"
#include "src/describe/describe_property.h"
#include "src/describe/describe_wait.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

template <class Test>
std::vector<ThreadId> threads_where(const Machine& machine, const State& state, Test test) {
    std::vector<ThreadId> threads;
    for (const ThreadId thread : machine.threads()) {
        if (std::invoke(test, machine.standing(state, thread))) threads.push_back(thread);
    }
    return threads;
}

std::string explain_end(const Machine& machine, const Replay& won, const char* what) {
    const int line = machine.program().source.position(won.last->cause_at.begin).line;
    const std::vector<ThreadId> threads = threads_of_win(machine, won);
    return (threads.empty() ? "A thread" : thread_names(machine, threads)) + " " + what + " at line " +
           std::to_string(line) + ": " + won.last->cause + ".";
}

std::string explain_deadlock(const Machine& machine, const State& state) {
    std::string waits;
    for (const ThreadId thread : machine.threads()) {
        if (const auto wait = describe_wait(machine, state, thread))
            waits += (waits.empty() ? "" : "; ") + wait->clause + " (" + wait->details + ")";
    }
    return "No thread can move: " + waits + ".";
}

// What a thread is left doing, once all have taken turns for a while.
struct Rut {
    State state;
    std::set<int> lines;
    std::vector<NamedValue> reads;
};

void note_turn(const Machine& machine, const MoveReport& report, Rut& rut) {
    rut.lines.insert(machine.program().source.position(report.statement.begin).line);
    std::vector<NamedValue> reads = word_values(machine, report.reads);
    for (const NamedValue& kept : word_values(machine, report.kept_reads))
        reads.push_back({"its hoisted " + kept.name, kept.value});
    for (NamedValue& read : reads) {
        if (std::ranges::count(rut.reads, read.name, &NamedValue::name) == 0) rut.reads.push_back(std::move(read));
    }
}

Rut rut_of(const Machine& machine, const State& state, ThreadId victim) {
    constexpr int rounds = 400;
    Referee referee(machine);
    Transition last{.next = state};
    Rut rut;
    for (int round = 0; round < rounds; ++round) {
        for (const ThreadId thread : machine.threads()) {
            for (const MoveKind kind : {MoveKind::write_through, MoveKind::step}) {
                const std::optional<Move> move = referee.first_move(last.next, thread, kind);
                if (!move || referee.advance(last, *move)) continue;
                if (thread == victim && kind == MoveKind::step && round >= rounds / 2)
                    note_turn(machine, last.report, rut);
            }
        }
    }
    rut.state = std::move(last.next);
    return rut;
}

std::string why_stuck(const Machine& machine, const State& state, ThreadId victim) {
    const Rut rut = rut_of(machine, state, victim);
    if (rut.lines.empty()) {
        const std::optional<Wait> wait = describe_wait(machine, rut.state, victim);
        return wait ? " In the end, " + wait->clause + " (" + wait->details + ")." : "";
    }
    const std::string first = std::to_string(*rut.lines.begin());
    const std::string lines =
        rut.lines.size() == 1 ? "line " + first : "lines " + first + " to " + std::to_string(*rut.lines.rbegin());
    return " It goes round " + lines + (rut.reads.empty() ? "" : ", where it reads " + values_text(rut.reads)) + ".";
}

}  // namespace

std::vector<ThreadId> threads_of_win(const Machine& machine, const Replay& won) {
    if (won.victim) return {*won.victim};
    if (won.win == WinKind::critical_section) return threads_where(machine, won.state, &Standing::in_critical_section);
    if (won.win == WinKind::deadlock) return threads_where(machine, won.state, &Standing::is_owed_progress);
    if (won.win == WinKind::data_race) return describe_race(machine, won.state).value_or(Race{}).threads;
    if (won.ended_by && won.win != WinKind::property) return {*won.ended_by};
    return {};
}

bool explanation_cites_lines(WinKind kind) {
    return kind != WinKind::invariant && kind != WinKind::critical_section && !is_won_by_loop(kind);
}

std::string explain_win(const Machine& machine, const Replay& won) {
    if (!won.win) return {};
    const std::vector<ThreadId> threads = threads_of_win(machine, won);
    const std::string names = threads.empty() ? "A thread" : thread_names(machine, threads);
    const Program& program = machine.program();
    switch (*won.win) {
        case WinKind::failure: return explain_end(machine, won, "fails");
        case WinKind::exception: return explain_end(machine, won, "gets an exception");
        case WinKind::unsafe_call: return explain_end(machine, won, "makes an unsafe call");
        case WinKind::invariant: {
            const Expr& broken = program.invariants[machine.broken_invariant(won.state).value_or(0)];
            return "The invariant `" + excerpt(program.source, broken.span) + "` is false.";
        }
        case WinKind::critical_section: return names + " are in the critical section at the same time.";
        case WinKind::deadlock: return explain_deadlock(machine, won.state);
        case WinKind::data_race: return describe_race(machine, won.state).value_or(Race{}).sentence;
        case WinKind::stuck:
            return names + " can never make progress again, whatever moves follow." +
                   (won.victim ? why_stuck(machine, won.state, *won.victim) : "");
        case WinKind::property:
            return explain_broken_property(program.source, program.properties.at(won.property), won.lasso);
        case WinKind::starvation: break;
    }
    return names + " starves: this can go on for ever, fairly to every thread, and it never makes progress.";
}

}  // namespace interleave
