#include "src/machine/referee.h"

#include <algorithm>
#include <utility>

#include "src/machine/memory_system.h"
#include "src/machine/refusal.h"
#include "src/machine/state_rules.h"

namespace interleave {

State Referee::first_state() {
    const Layout& layout = machine_->code().layout;
    State state{.words = layout.first_words()};
    for (const ObjectInfo& object : layout.objects()) state.objects.push_back({.count = object.first_count});
    for (const ThreadId thread : machine_->threads()) {
        const bool waits = machine_->program().threads[thread].is_finally;
        state.threads.push_back(waits ? ThreadState{.pc = ThreadState::not_started} : quiet_.started(thread));
    }
    start_finally_if_it_may(state, ThreadId{0});
    machine_->memory_system().prepare(state);
    return state;
}

std::optional<Refusal> Referee::advance(Transition& transition, const Move& move) {
    if (move.thread < 0 || move.thread >= machine_->thread_count()) {
        return Refusal{"there is no thread " + std::to_string(move.thread) + "; the threads are 0 to " +
                       std::to_string(machine_->thread_count() - 1)};
    }
    StateMemory memory(transition.next);
    const Effect* effect = narrator_.make(move, transition.next.threads[move.thread], memory);
    if (effect == nullptr) return Refusal{why_not_offered(*machine_, transition.next, move)};
    if (effect->facts.result == MoveResult::cut) return Refusal{"the step is cut: " + effect->story.cause};
    take_effect(transition, *effect);
    return std::nullopt;
}

bool Referee::pass(State& state, const Move& move) {
    if (move.thread < 0 || move.thread >= machine_->thread_count()) return false;
    StateMemory memory(state);
    const Effect* effect = quiet_.make(move, state.threads[move.thread], memory);
    if (effect == nullptr || effect->facts.result != MoveResult::continues) return false;
    commit(state, *effect);
    return true;
}

void Referee::add_transitions(const State& state, ThreadId thread, std::vector<Transition>& transitions) {
    for_each_move(narrator_, state, thread, [&](const Effect& effect) {
        take_effect(transitions.emplace_back(Transition{.next = state}), effect);
        return true;
    });
}

std::optional<Move> Referee::first_move(const State& state, ThreadId thread, MoveKind kind) {
    std::optional<Move> move;
    for_each_move(quiet_, state, thread, [&](const Effect& effect) {
        if (effect.move.kind == kind && effect.facts.result == MoveResult::continues) move = effect.move;
        return !move;
    });
    return move;
}

void Referee::take_effect(Transition& transition, const Effect& effect) {
    State& state = transition.next;
    MoveReport& report = transition.report;
    transition.move = effect.move;
    report = {effect.facts, effect.story, state.threads[effect.move.thread]};
    for (const WordValue& word : effect.changes.words())
        report.overwritten.push_back({word.address, state.words[word.address]});
    std::ranges::sort(report.overwritten, {}, &WordValue::address);
    for (const auto& [id, object] : effect.changes.objects()) {
        if (state.objects[id] != object) report.changed.push_back(id);
    }
    std::ranges::sort(report.changed);
    commit(state, effect);
}

bool Referee::commit(State& state, const Effect& effect) {
    state.threads[effect.move.thread] = effect.thread;
    for (const auto& [address, value] : effect.changes.words()) state.words[address] = value;
    for (const auto& [id, object] : effect.changes.objects()) state.objects[id] = object;
    if (const Histories* histories = effect.changes.histories()) state.histories = *histories;
    return start_finally_if_it_may(state, effect.move.thread);
}

bool Referee::start_finally_if_it_may(State& state, ThreadId mover) {
    const auto waiting = std::ranges::find(state.threads, ThreadState::not_started, &ThreadState::pc);
    if (waiting == state.threads.end()) return false;
    const Standing moved = private_standing(*machine_, mover, state.threads[mover]);
    if (delays_finally(moved)) return false;
    standings_.clear();
    for (const ThreadId thread : machine_->threads())
        standings_.push_back(private_standing(*machine_, thread, state.threads[thread]));
    if (!finally_starts(standings_, mover, moved)) return false;
    *waiting = quiet_.started(ThreadId{static_cast<int>(waiting - state.threads.begin())});
    return true;
}

// A thread that has a step is in no timed wait, so its first move tells all.
Standing Referee::standing(const State& state, ThreadId thread) {
    return for_each_move(quiet_, state, thread, [](const Effect& /*first*/) { return false; });
}

void Referee::survey(const State& state) {
    standings_.clear();
    accesses_.clear();
    const bool needs_every_step = machine_->rules().goals.has(WinKind::data_race);
    for (const ThreadId thread : machine_->threads()) {
        standings_.push_back(for_each_move(quiet_, state, thread, [&](const Effect& effect) {
            accesses_.insert(accesses_.end(), effect.facts.accesses.begin(), effect.facts.accesses.end());
            return needs_every_step;
        }));
    }
}

std::optional<WinKind> Referee::win_at(const State& state) {
    survey(state);
    StateMemory memory(state);
    return state_win(machine_->rules().goals, {quiet_.broken_invariant(memory).has_value(), standings_, accesses_});
}

std::optional<std::pair<RaceAccess, RaceAccess>> Referee::race_at(const State& state) {
    survey(state);
    return find_race(accesses_);
}

}  // namespace interleave
