// Puts what a move did, and why a position is a win, into words.
#include <functional>

#include "src/describe/describe.h"
#include "src/describe/describe_wait.h"

namespace interleave {
namespace {

using Phrases = std::vector<std::string>;

void add_memory_changes(const Machine& machine, const State& before, const State& after, Phrases& phrases) {
    const Layout& layout = machine.code().layout;
    std::optional<Element> last;
    for (int address = 0; address < std::ssize(before.words); ++address) {
        if (before.words[address] == after.words[address]) continue;
        const Element element = layout.element_at(address);
        if (last != element) phrases.push_back(layout.name_of(element) + " = " + element_text(machine, after, element));
        last = element;
    }
}

void add_object_changes(const Machine& machine, const State& before, const Transition& transition, Phrases& phrases) {
    const Layout& layout = machine.code().layout;
    for (int index = 0; index < std::ssize(before.objects); ++index) {
        const bool has_changed = before.objects[index] != transition.next.objects[index];
        if (!has_changed && transition.report.object != index) continue;
        const Element element = layout.objects()[index].element;
        phrases.push_back((has_changed ? "" : "finds ") + layout.name_of(element) + ": " +
                          element_text(machine, transition.next, element));
    }
}

void add_cached_writes(const Machine& machine, const State& before, const Transition& transition, Phrases& phrases) {
    const std::size_t old_count = before.threads[transition.move.thread].cache.size();
    const std::vector<PendingWrite>& cache = transition.next.threads[transition.move.thread].cache;
    std::vector<WordRead> added;
    for (std::size_t i = old_count; i < cache.size(); ++i) added.push_back({cache[i].address, cache[i].value});
    for (const NamedValue& write : word_values(machine, added)) {
        phrases.push_back("caches " + write.name + " = " + write.value);
    }
}

// A step that writes half of a wide value stands at the high half's write, before it or after.
void add_half_written(const Machine& machine, const State& before, const Transition& transition, Phrases& phrases) {
    if (transition.move.kind != MoveKind::step || machine.rules().memory != MemoryModel::sequential) return;
    const auto stands_at_high_half = [&](const State& state) {
        const int pc = state.threads[transition.move.thread].pc;
        return pc >= 0 && machine.code().instructions[pc].op == Op::store_word &&
               machine.code().instructions[pc].is_high_half;
    };
    if (stands_at_high_half(before)) phrases.emplace_back("writes the high half");
    if (stands_at_high_half(transition.next)) phrases.emplace_back("writes the low half");
}

// A write of the value that is already there changes nothing, but it is how an update gets lost.
void add_idle_write(const Machine& machine, const State& before, const Transition& transition, Phrases& phrases) {
    const ThreadState& thread = before.threads[transition.move.thread];
    if (transition.move.kind != MoveKind::step || machine.rules().memory != MemoryModel::sequential) return;
    const Instruction& store = machine.code().instructions[thread.pc];
    if (store.op != Op::store_word || before.words != transition.next.words) return;
    const Element element = machine.code().layout.element_at(static_cast<int>(thread.stack[store.slot] + store.value));
    phrases.push_back(machine.code().layout.name_of(element) + " = " + element_text(machine, before, element) +
                      ", as it already was");
}

void add_local_changes(const Machine& machine, const State& before, const Transition& transition, Phrases& phrases) {
    const std::vector<NamedValue> old_locals = local_values(machine, before, transition.move.thread);
    const std::vector<NamedValue> locals = local_values(machine, transition.next, transition.move.thread);
    for (std::size_t i = 0; i < locals.size(); ++i) {
        if (i >= old_locals.size() || old_locals[i] != locals[i]) {
            phrases.push_back(locals[i].name + " = " + locals[i].value);
        }
    }
}

template <class Test>
std::vector<int> threads_where(const Machine& machine, const State& state, Test test) {
    std::vector<int> threads;
    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        if (std::invoke(test, machine.standing(state, thread))) threads.push_back(thread);
    }
    return threads;
}

std::string explain_end(const Machine& machine, const Replay& won, const char* what) {
    const int line = machine.program().source.position(won.last->cause_at.begin).line;
    const std::vector<int> threads = threads_of_win(machine, won);
    return (threads.empty() ? "A thread" : thread_names(machine, threads)) + " " + what + " at line " +
           std::to_string(line) + ": " + won.last->cause + ".";
}

std::string explain_deadlock(const Machine& machine, const State& state) {
    std::string waits;
    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        if (const auto wait = describe_wait(machine, state, thread))
            waits += (waits.empty() ? "" : "; ") + wait->clause;
    }
    return "No thread can move: " + waits + ".";
}

}  // namespace

std::vector<std::string> describe_changes(const Machine& machine, const State& before, const Transition& transition) {
    Phrases phrases;
    const Move& move = transition.move;
    if (move.kind == MoveKind::swap) return {"moves up"};
    if (move.kind == MoveKind::wake) phrases.emplace_back("wakes without a pulse");
    for (const int value : move.choice) phrases.push_back("picks " + std::to_string(value));
    for (const NamedValue& read : word_values(machine, transition.report.reads)) {
        phrases.push_back("reads " + read.name + " = " + read.value);
    }
    add_half_written(machine, before, transition, phrases);
    add_memory_changes(machine, before, transition.next, phrases);
    add_idle_write(machine, before, transition, phrases);
    add_cached_writes(machine, before, transition, phrases);
    if (transition.report.result != MoveResult::continues) {
        phrases.push_back(transition.report.cause);
        return phrases;
    }
    add_object_changes(machine, before, transition, phrases);
    add_local_changes(machine, before, transition, phrases);
    if (move.kind == MoveKind::step && transition.next.threads[move.thread].pc == ThreadState::ended) {
        phrases.emplace_back("ends");
    }
    return phrases;
}

std::vector<int> threads_of_win(const Machine& machine, const Replay& won) {
    if (won.victim) return {*won.victim};
    if (won.win == WinKind::critical_section) return threads_where(machine, won.state, &Standing::in_critical_section);
    if (won.win == WinKind::deadlock) return threads_where(machine, won.state, &Standing::is_owed_progress);
    if (!won.program_ended) return {};
    // The thread that ended the program stands where it did so, but others may stand there too.
    std::vector<int> threads;
    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        if (active_statement(machine, won.state, thread) == won.last->cause_at) threads.push_back(thread);
    }
    if (threads.size() > 1) threads.clear();
    return threads;
}

std::string explain_win(const Machine& machine, const Replay& won) {
    if (!won.win) return {};
    const std::vector<int> threads = threads_of_win(machine, won);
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
        case WinKind::data_race: return "Two threads are about to race on a variable.";
        case WinKind::stuck: return names + " can never make progress again, whatever moves follow.";
        case WinKind::starvation: break;
    }
    return names + " starves: this can go on for ever, fairly to every thread, and it never makes progress.";
}

}  // namespace interleave
