#include "src/machine/mover.h"

#include <algorithm>

#include "src/language/limits.h"
#include "src/machine/interpreter.h"
#include "src/machine/other_moves.h"
#include "src/machine/state_rules.h"

namespace interleave {
namespace {

bool is_asked_for(const Move& offered, const Move& asked, const Rules& rules) {
    if (offered.kind != asked.kind) return false;
    if (!offered.variable) return asked.kind != MoveKind::swap || offered.position == asked.position;
    if (!asked.variable) return asked.kind == MoveKind::write_through && rules.memory == MemoryModel::tso;
    return asked.kind == MoveKind::hoist ? offered.variable->global == asked.variable->global
                                         : offered.variable == asked.variable;
}

class MoveFinder final : public MoveSink {
public:
    MoveFinder(const Move& asked, const Rules& rules) : asked_(&asked), rules_(&rules) {}

    bool take(Effect& effect) override {
        if (is_asked_for(effect.move, *asked_, *rules_)) found_ = &effect;
        return found_ == nullptr;
    }
    [[nodiscard]] Effect* found() const { return found_; }

private:
    const Move* asked_;
    const Rules* rules_;
    Effect* found_ = nullptr;
};

}  // namespace

Standing Mover::list(ThreadId thread, const ThreadState& state, Memory& memory, MoveSink& sink) {
    Standing standing = private_standing(step_.machine(), thread, state);
    blockage_.reset();
    if (state.pc >= 0) {
        begin_step(thread, state, memory, nullptr);
        if (!list_steps(standing, sink)) return standing;
    }
    standing.has_timed_wait = list_other_moves(step_, thread, state, memory, sink);
    return standing;
}

void Mover::begin_step(ThreadId thread, const ThreadState& state, Memory& memory, const Move* script) {
    step_.begin(MoveKind::step, thread, state, memory, script);
    step_.facts().statement = step_.code().statement_at(state.pc).span;
    step_.facts().is_private = true;
    step_.draft().has_begun = step_.code().instructions[state.pc].op != Op::statement;
}

bool Mover::run_way() {
    const MemorySystem& memory = step_.machine().memory_system();
    run_draft(step_, memory);
    const Draft& draft = step_.draft();
    if (draft.is_abandoned) return false;
    if (draft.is_blocked) {
        blockage_.emplace(Blockage{draft.at, draft.blocked_on});
        if (step_.narrates()) blockage_->thread = step_.own();
        return false;
    }
    if (step_.facts().result == MoveResult::continues) memory.finish(step_);
    std::vector<int>& choice = step_.effect().move.choice;
    if (draft.may_omit_choice && choice.size() == 1) choice.clear();
    return true;
}

bool Mover::list_steps(Standing& standing, MoveSink& sink) {
    constexpr int most_statements = 16 * limits::atomic_statements;
    int statements = 0;
    for (int ways = 1;; ++ways) {
        if (run_way()) {
            standing.has_step = true;
            if (!sink.take(step_.effect())) return false;
        }
        statements += step_.draft().statements;
        if (!step_.ways().next(step_.draft())) return true;
        if (step_.ways().is_independent()) sink.begin_share();
        if (ways < limits::choices_per_step && statements <= most_statements) continue;
        throw InputError(step_.machine().program().source, step_.facts().statement,
                         "Random.Next gives this step too many outcomes: the limit is " +
                             std::to_string(limits::choices_per_step) + "; pick from a smaller range");
    }
}

Effect* Mover::make(const Move& move, const ThreadState& state, Memory& memory) {
    if (move.kind != MoveKind::step) {
        MoveFinder finder(move, step_.machine().rules());
        list_other_moves(step_, move.thread, state, memory, finder);
        return finder.found();
    }
    if (state.pc < 0) return nullptr;
    if (Effect* effect = make_step(move, state, memory)) return effect;
    if (!step_.code().instructions[state.pc].is_monitor_wait()) return nullptr;
    // The choice of a timed wait may have been left out before those of Random.Next.
    Move spelt_out = move;
    spelt_out.choice.insert(spelt_out.choice.begin(), 0);
    Effect* effect = make_step(spelt_out, state, memory);
    return step_.draft().may_omit_choice ? effect : nullptr;
}

Effect* Mover::make_step(const Move& move, const ThreadState& state, Memory& memory) {
    begin_step(move.thread, state, memory, &move);
    if (!run_way()) return nullptr;
    Effect& effect = step_.effect();
    const bool omitted_choice = step_.draft().may_omit_choice && effect.move.choice.empty();
    const bool took_every_choice = effect.move.choice.size() + (omitted_choice ? 1 : 0) == move.choice.size();
    return took_every_choice && effect.move.stale == move.stale ? &effect : nullptr;
}

ThreadState Mover::started(ThreadId thread) {
    const State nothing_shared;
    StateMemory memory(nothing_shared);
    const Code& code = step_.code();
    entry_.pc = code.entry_of(code.bodies[step_.machine().program().threads[thread].body]);
    step_.begin(MoveKind::step, thread, entry_, memory);
    step_.draft().has_begun = true;
    run_draft(step_, step_.machine().memory_system());
    return step_.own();
}

std::optional<int> Mover::broken_invariant(Memory& memory) {
    const std::vector<Expr>& invariants = step_.machine().program().invariants;
    for (int index = 0; index < std::ssize(invariants); ++index) {
        if (!holds(step_.code().invariants[index], invariants[index], memory)) return index;
    }
    return std::nullopt;
}

Mover::Pause Mover::pause() {
    Pause pause{step_.own(), step_.draft().statements};
    pause.point.pc = step_.draft().at;
    pause.point.stack.resize(pause.point.base() + step_.instruction().height);
    return pause;
}

bool Mover::holds(int function, const Expr& condition, Memory& memory) {
    entry_.pc = step_.code().entry_of(function);
    return holds(entry_, condition, memory);
}

bool Mover::holds(const ThreadState& point, const Expr& condition, Memory& memory) {
    static const MemorySystem newest_writes;
    step_.begin(MoveKind::step, ThreadId{0}, point, memory);
    try {
        run_draft(step_, newest_writes);
    } catch (const InputError&) {
        throw InputError(step_.machine().program().source, condition.span,
                         "this condition runs more than " + std::to_string(limits::atomic_statements) +
                             " statements in one state; a loop in the methods that it calls must end by itself");
    }
    return step_.facts().result == MoveResult::continues && step_.own().stack.back() != 0;
}

}  // namespace interleave
