#include "src/machine/thread_moves.h"

#include <algorithm>

#include "src/language/limits.h"
#include "src/machine/reorder.h"
#include "src/machine/step.h"

namespace interleave {
namespace {

class MoveLister {
public:
    MoveLister(const Machine& machine, int thread, const ThreadState& state, Memory& memory)
        : machine_(machine), code_(machine.code()), thread_(thread), state_(state), memory_(memory) {}

    ThreadMoves list(Narration narration) && {
        moves_.standing = private_standing(machine_, thread_, state_);
        if (state_.pc >= 0) {
            add_steps(narration);
            add_wake();
        }
        add_write_throughs();
        add_swaps();
        return std::move(moves_);
    }

private:
    [[nodiscard]] Span statement() const { return code_.statements[code_.instructions[state_.pc].statement].span; }

    // Runs the step again for each list of choices, counting up like an odometer.
    void add_steps(Narration narration) {
        constexpr int most_statements = 16 * limits::atomic_statements;
        std::vector<int> choices;
        int statements = 0;
        for (int runs = 1;; ++runs) {
            Step step(machine_, thread_, state_, memory_, narration, choices);
            step.run();
            choices = step.effect().move.choice;
            if (step.blockage()) {
                moves_.blockage = step.blockage();
            } else {
                moves_.effects.push_back(std::move(step.effect()));
            }
            while (!choices.empty() && Value{choices.back()} + 1 >= step.choice_ends()[choices.size() - 1]) {
                choices.pop_back();
            }
            if (choices.empty()) break;
            ++choices.back();
            statements += step.statements_run();
            if (runs == limits::choices_per_step || statements > most_statements) refuse_choices();
        }
        moves_.standing.has_step = !moves_.effects.empty();
        if (moves_.standing.has_step) moves_.blockage.reset();
    }

    [[noreturn]] void refuse_choices() const {
        throw InputError(machine_.program().source, statement(),
                         "Random.Next gives this step too many outcomes: the limit is " +
                             std::to_string(limits::choices_per_step) + "; pick from a smaller range");
    }

    void add_wake() {
        const Instruction& wait = code_.instructions[state_.pc];
        const bool is_timed = wait.builtin == Builtin::monitor_wait_timed;
        if (wait.op != Op::on_object || !wait.is_second_step) return;
        if (!is_timed && (wait.builtin != Builtin::monitor_wait || !machine_.rules().allow_spurious_wakeup)) return;
        const auto index = static_cast<int>(state_.stack[wait.slot]) - 1;
        ObjectState monitor = memory_.object(index);
        if (std::erase(monitor.waiting, thread_) == 0) return;

        Effect& wake = add(MoveKind::wake, statement());
        wake.report.object = index;
        wake.objects.emplace(index, std::move(monitor));
        if (is_timed && !wait.discards) wake.thread.stack[wait.slot + 2] = 1;
        moves_.standing.has_timed_wait = is_timed;
    }

    void add_write_throughs() {
        const std::vector<PendingWrite>& cache = state_.cache;
        std::vector<Element> passed;
        for (std::size_t i = 0; i < cache.size(); ++i) {
            const Element element = code_.layout.element_at(cache[i].address);
            if (std::ranges::find(passed, element) != passed.end()) continue;
            passed.push_back(element);
            if (i > 0 && cache[i].is_volatile) continue;

            Effect& effect = add(MoveKind::write_through, machine_.program().globals[element.global].span);
            effect.move.variable = code_.layout.name_of(element);
            const auto first = effect.thread.cache.begin() + static_cast<std::ptrdiff_t>(i);
            const auto last = first + (cache[i].joins_next ? 2 : 1);
            for (auto write = first; write != last; ++write) effect.words[write->address] = write->value;
            effect.thread.cache.erase(first, last);
            if (machine_.rules().memory == MemoryModel::tso) return;
        }
    }

    void add_swaps() {
        const std::optional<RunPosition> place = run_position(code_, state_);
        if (!place) return;
        for (int position = place->current + 1; position < std::ssize(place->order); ++position) {
            if (swap_obstacle(code_, *place, position)) continue;
            const RunMember& lower = place->run->members[place->order[position]];
            Effect& effect = add(MoveKind::swap, code_.statements[lower.statement].span);
            effect.move.position = position;
            effect.thread = swapped(code_, state_, *place, position);
        }
    }

    Effect& add(MoveKind kind, Span statement) {
        moves_.effects.push_back(
            {.move = {.kind = kind, .thread = thread_}, .report = {.statement = statement}, .thread = state_});
        return moves_.effects.back();
    }

    const Machine& machine_;
    const Code& code_;
    int thread_;
    const ThreadState& state_;
    Memory& memory_;
    ThreadMoves moves_;
};

}  // namespace

ThreadMoves thread_moves(const Machine& machine, int thread, const ThreadState& state, Memory& memory,
                         Narration narration) {
    return MoveLister(machine, thread, state, memory).list(narration);
}

Standing private_standing(const Machine& machine, int thread, const ThreadState& state) {
    Standing standing;
    standing.has_pending_write = !state.cache.empty();
    standing.is_owed_progress = state.pc >= 0 && !machine.program().threads[thread].is_background;
    standing.delays_finally = standing.is_owed_progress || standing.has_pending_write;
    if (state.pc >= 0) {
        const Statement& statement = machine.code().statements[machine.code().instructions[state.pc].statement];
        standing.in_critical_section = statement.is_critical;
        standing.at_noncritical_section = statement.is_noncritical;
    }
    return standing;
}

ThreadState started_thread(const Machine& machine, int thread) {
    const State nothing_shared;
    StateMemory memory(nothing_shared);
    const int entry = machine.code().bodies[machine.program().threads[thread].body].first;
    Step step(machine, thread, {.pc = entry}, memory, Narration::none);
    step.arrive();
    return std::move(step.effect().thread);
}

std::optional<int> first_broken_invariant(const Machine& machine, Memory& memory) {
    const std::vector<int>& entries = machine.code().invariants;
    for (int index = 0; index < std::ssize(entries); ++index) {
        if (!Step(machine, 0, {.pc = entries[index]}, memory, Narration::none).holds()) return index;
    }
    return std::nullopt;
}

std::optional<WinKind> state_win(Goals goals, bool invariant_is_broken, std::span<const Standing> threads) {
    if (goals.has(WinKind::invariant) && invariant_is_broken) return WinKind::invariant;
    if (goals.has(WinKind::critical_section) && std::ranges::count_if(threads, &Standing::in_critical_section) >= 2) {
        return WinKind::critical_section;
    }
    const auto can_go_on = [](const Standing& thread) {
        return thread.has_step || thread.has_timed_wait || thread.has_pending_write;
    };
    if (goals.has(WinKind::deadlock) && std::ranges::none_of(threads, can_go_on) &&
        std::ranges::any_of(threads, &Standing::is_owed_progress)) {
        return WinKind::deadlock;
    }
    return std::nullopt;
}

}  // namespace interleave
