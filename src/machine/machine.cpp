#include "src/machine/machine.h"

#include <algorithm>
#include <utility>

#include "src/code/code.h"
#include "src/machine/refusal.h"
#include "src/machine/thread_moves.h"

namespace interleave {
namespace {

void start_finally_if_it_may(const Machine& machine, State& state) {
    const auto waiting = std::ranges::find(state.threads, ThreadState::not_started, &ThreadState::pc);
    if (waiting == state.threads.end()) return;
    for (int thread = 0; thread < machine.thread_count(); ++thread) {
        if (private_standing(machine, thread, state.threads[thread]).delays_finally) return;
    }
    *waiting = started_thread(machine, static_cast<int>(waiting - state.threads.begin()));
}

Transition transition_of(const Machine& machine, State state, Effect effect) {
    state.threads[effect.move.thread] = std::move(effect.thread);
    for (const auto& [address, value] : effect.words) state.words[address] = value;
    for (auto& [index, object] : effect.objects) state.objects[index] = std::move(object);
    start_finally_if_it_may(machine, state);
    return {std::move(effect.move), std::move(effect.report), std::move(state)};
}

ThreadMoves moves_in(const Machine& machine, const State& state, int thread, Narration narration) {
    StateMemory memory(state);
    return thread_moves(machine, thread, state.threads[thread], memory, narration);
}

bool is_asked_for(const Move& offered, const Move& asked, MemoryModel memory) {
    if (offered.kind != asked.kind) return false;
    switch (asked.kind) {
        case MoveKind::step: return offered.choice == asked.choice;
        case MoveKind::write_through:
            return offered.variable == asked.variable || (memory == MemoryModel::tso && asked.variable.empty());
        case MoveKind::swap: return offered.position == asked.position;
        case MoveKind::wake: return true;
    }
    return false;
}

}  // namespace

Machine::Machine(Program program)
    : program_(std::make_shared<const Program>(std::move(program))),
      code_(std::make_shared<const Code>(compile(*program_))) {
    if (rules().memory == MemoryModel::relaxed || rules().allow_hoist || rules().goals.has(WinKind::data_race)) {
        throw InputError("`Memory: relaxed`, `Allow: hoist` and `Goal: data-race` can't be run by this version");
    }
}

State Machine::first_state() const {
    State state{.words = code_->layout.first_words()};
    for (const ObjectInfo& object : code_->layout.objects()) state.objects.push_back({.count = object.first_count});
    for (int thread = 0; thread < thread_count(); ++thread) {
        const bool waits = program_->threads[thread].is_finally;
        state.threads.push_back(waits ? ThreadState{.pc = ThreadState::not_started} : started_thread(*this, thread));
    }
    start_finally_if_it_may(*this, state);
    return state;
}

std::vector<Transition> Machine::transitions(const State& state) const {
    std::vector<Transition> all;
    for (int thread = 0; thread < thread_count(); ++thread) {
        std::ranges::move(transitions(state, thread), std::back_inserter(all));
    }
    return all;
}

std::vector<Transition> Machine::transitions(const State& state, int thread) const {
    std::vector<Transition> all;
    for (Effect& effect : moves_in(*this, state, thread, Narration::full).effects) {
        all.push_back(transition_of(*this, state, std::move(effect)));
    }
    return all;
}

std::variant<Transition, Refusal> Machine::apply(const State& state, const Move& move) const {
    if (move.thread < 0 || move.thread >= thread_count()) {
        return Refusal{"there is no thread " + std::to_string(move.thread) + "; the threads are 0 to " +
                       std::to_string(thread_count() - 1)};
    }
    ThreadMoves moves = moves_in(*this, state, move.thread, Narration::full);
    const auto effect = std::ranges::find_if(
        moves.effects, [&](const Effect& offered) { return is_asked_for(offered.move, move, rules().memory); });
    if (effect == moves.effects.end()) return Refusal{why_not_offered(*this, state, move, moves)};
    if (effect->report.result == MoveResult::cut) return Refusal{"the step is cut: " + effect->report.cause};
    return transition_of(*this, state, std::move(*effect));
}

std::optional<WinKind> Machine::win_at(const State& state) const {
    std::vector<Standing> standings;
    standings.reserve(state.threads.size());
    for (int thread = 0; thread < thread_count(); ++thread) standings.push_back(standing(state, thread));
    return state_win(rules().goals, broken_invariant(state).has_value(), standings);
}

Standing Machine::standing(const State& state, int thread) const {
    return moves_in(*this, state, thread, Narration::none).standing;
}

std::optional<int> Machine::broken_invariant(const State& state) const {
    StateMemory memory(state);
    return first_broken_invariant(*this, memory);
}

}  // namespace interleave
