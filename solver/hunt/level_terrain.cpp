#include "solver/hunt/level_terrain.h"

#include "src/machine/state_rules.h"

namespace interleave::hunt {
namespace {

bool is_usual(const Move& move) {
    return move.kind == MoveKind::step || move.kind == MoveKind::write_through;
}

}  // namespace

LevelTerrain::LevelTerrain(const Machine& machine, const State& first)
    : machine_(&machine),
      first_(&first),
      mover_(machine, Narration::none),
      judge_(machine, Narration::none),
      referee_(machine),
      watches_invariants_(!machine.program().invariants.empty() && machine.rules().goals.has(WinKind::invariant)) {
    for (const ThreadId thread : machine.threads()) threads_.push_back(thread);
}

void LevelTerrain::restart() {
    state_ = *first_;
    log_.clear();
    judge_state();
}

void LevelTerrain::judge_state() {
    win_ = referee_.win_at(state_);
    ending_ = win_ ? Ending::won : Ending::none;
}

void LevelTerrain::keep() {
    kept_ = log_;
    kept_win_ = win_;
}

template <class Test>
const Effect* LevelTerrain::first_move(int thread, const Test& test) {
    const Effect* found = nullptr;
    for_each_move(mover_, state_, ThreadId{thread}, [&](const Effect& effect) {
        if (effect.facts.result != MoveResult::cut && test(effect.move)) found = &effect;
        return found == nullptr;
    });
    return found;
}

Pick LevelTerrain::move_count(int thread) {
    Pick count = 0;
    std::ignore = first_move(thread, [&](const Move& /*move*/) { return ++count == usual; });
    return count;
}

bool LevelTerrain::make(int thread, Pick pick) {
    Pick count = 0;
    const Effect* effect =
        first_move(thread, [&](const Move& move) { return pick == usual ? is_usual(move) : ++count == pick; });
    if (effect != nullptr) take(*effect);
    return effect != nullptr;
}

void LevelTerrain::make_last_resort() {
    judge_state();
    if (win_) return;
    for (const int thread : threads_) {
        if (make(thread, 1)) return;
    }
    ending_ = Ending::lost;
}

void LevelTerrain::take(const Effect& effect) {
    // A spurious wake or a swap can be made in a deadlock, which no one has looked for yet.
    if (!is_usual(effect.move)) judge_state();
    if (ending_ == Ending::won) return;
    log_.add(effect.move);
    if (effect.facts.result != MoveResult::continues) {
        win_ = effect.facts.win;
        ending_ = win_ ? Ending::won : Ending::lost;
        return;
    }
    const bool started_finally = referee_.commit(state_, effect);
    if (started_finally || may_be_won_after(effect)) judge_state();
}

// Judging a state asks every thread, so it is put off where only a deadlock could be missed: that ends the run anyway.
bool LevelTerrain::may_be_won_after(const Effect& effect) {
    const Goals goals = machine_->rules().goals;
    if (goals.has(WinKind::data_race)) return true;
    if (may_share_a_win(goals, private_standing(*machine_, effect.move.thread, effect.thread), {})) return true;
    StateMemory memory(state_);
    return watches_invariants_ && !effect.facts.is_private && judge_.broken_invariant(memory);
}

Script LevelTerrain::adopt(std::span<const Move> moves) {
    Script script;
    restart();
    for (const Move& move : moves) {
        if (ending_ != Ending::none) break;
        Pick pick = 0;
        const Effect* effect = first_move(move.thread, [&](const Move& each) {
            ++pick;
            return each == move;
        });
        if (effect == nullptr) break;
        script.push_back({move.thread, pick == 1 && is_usual(move) ? usual : pick});
        take(*effect);
    }
    if (ending_ == Ending::none) judge_state();
    keep();
    return script;
}

}  // namespace interleave::hunt
