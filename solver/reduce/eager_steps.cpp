#include "solver/reduce/eager_steps.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "solver/reduce/refiner.h"
#include "src/machine/referee.h"

namespace interleave {
namespace {

// Memory as a move left it. It hides what the thread shares, so that a step that turns out not to be
// eager adds nothing to what the move is cached on.
class OwnMemory final : public Memory {
public:
    OwnMemory(Memory& memory, const Effect& effect, const Sharing* sharing)
        : memory_(&memory), effect_(&effect), sharing_(sharing) {}

    [[nodiscard]] std::int32_t word(Address address) override {
        met_shared_ = met_shared_ || sharing_ == nullptr || !sharing_->reads_alone(effect_->move.thread, address);
        if (met_shared_) return 0;
        const std::int32_t* written = effect_->changes.word(address);
        return written != nullptr ? *written : memory_->word(address);
    }

    [[nodiscard]] const ObjectState& object(ObjectId id) override {
        met_shared_ =
            met_shared_ || sharing_ == nullptr || !sharing_->uses_alone(effect_->move.thread, effect_->thread.pc, id);
        if (met_shared_) return hidden_;
        const ObjectState* changed = effect_->changes.object(id);
        return changed != nullptr ? *changed : memory_->object(id);
    }

    // A private step may let old writes be dropped, which nobody can tell.
    [[nodiscard]] const Histories& histories() override {
        const Histories* changed = effect_->changes.histories();
        return changed != nullptr ? *changed : memory_->histories();
    }

    [[nodiscard]] bool met_shared() const { return met_shared_; }

private:
    Memory* memory_;
    const Effect* effect_;
    const Sharing* sharing_;
    ObjectState hidden_;
    bool met_shared_ = false;
};

// Keeps a thread's one move, if it has just one and no other thread can tell that it was made.
class UnseenStep final : public MoveSink {
public:
    explicit UnseenStep(const Sharing* sharing) : sharing_(sharing) {}

    void start(const OwnMemory& memory) {
        memory_ = &memory;
        is_first_ = true;
        is_unseen_ = false;
    }
    [[nodiscard]] Effect* found() { return is_unseen_ && !memory_->met_shared() ? &step_ : nullptr; }

    bool take(Effect& effect) override {
        // A private step also commutes with the thread's own write-throughs.
        if (effect.move.kind == MoveKind::write_through) return true;
        is_unseen_ = std::exchange(is_first_, false) && !memory_->met_shared() && is_unseen(effect);
        if (is_unseen_) step_ = effect;
        return is_unseen_;
    }

private:
    [[nodiscard]] bool is_unseen(const Effect& step) const {
        if (step.move.kind != MoveKind::step || step.facts.result != MoveResult::continues) return false;
        if (!step.move.choice.empty() || step.facts.uses_views || !step.facts.accesses.empty()) return false;
        const auto is_own = [&](const WordValue& write) {
            return sharing_->writes_alone(step.move.thread, write.address);
        };
        return step.facts.is_private || (sharing_ != nullptr && std::ranges::all_of(step.changes.words(), is_own));
    }

    const Sharing* sharing_;
    const OwnMemory* memory_ = nullptr;
    Effect step_;
    bool is_first_ = true;
    bool is_unseen_ = false;
};

class Extender final : public Refiner {
public:
    Extender(const Machine& machine, std::unique_ptr<MoveSource> moves, const ThreadRules& inner,
             const Sharing* sharing)
        : Refiner(std::move(moves)),
          code_(&machine.code()),
          sharing_(sharing),
          ahead_(inner.source()),
          next_(sharing) {}

    // Adds the eager steps that follow to the effect, and counts them. Every state where this stops gets all its moves,
    // so a thread that loops alone starves no other.
    std::size_t extend(Effect& effect, Memory& memory) {
        auto passed = passed_.begin();
        for (; passed != passed_.end() && std::find(passed_.begin(), passed, effect.thread) == passed; ++passed) {
            Effect* step = eager_step_after(effect, memory);
            if (step == nullptr) break;
            std::swap(*passed, effect.thread);
            std::swap(effect.thread, step->thread);
            effect.facts.makes_progress |= step->facts.makes_progress;
            effect.facts.forgets |= step->facts.forgets;
            effect.changes.add(step->changes);
        }
        return passed - passed_.begin();
    }

private:
    void refine(Effect& effect, const ThreadState& before, Memory& memory) override {
        if (effect.move.kind != MoveKind::step && effect.move.kind != MoveKind::wake) return;
        // Fairness must see that a thread has run, and that it has stopped resting.
        if (!code_->statement_at(before.pc).is_noncritical) extend(effect, memory);
    }

    // The wins see a thread leave a critical or noncritical section, and a step in a run gives up swaps.
    // The rest only saves running a step that can't be eager.
    [[nodiscard]] bool may_try(ThreadId id, const ThreadState& thread) const {
        if (thread.pc < 0) return false;
        const Instruction& instruction = code_->instructions[thread.pc];
        const Statement& statement = code_->statement_at(thread.pc);
        if (statement.is_critical || statement.is_noncritical || statement.run >= 0) return false;
        if (statement.source->kind == StmtKind::atomic || statement.source->kind == StmtKind::await) return false;
        if (instruction.op != Op::on_object) return true;
        const ObjectId object{static_cast<int>(thread.at(instruction.slot)) - 1};
        return sharing_ != nullptr && object >= 0 && sharing_->uses_alone(id, thread.pc, object);
    }

    [[nodiscard]] Effect* eager_step_after(const Effect& effect, Memory& memory) {
        if (!may_try(effect.move.thread, effect.thread)) return nullptr;
        OwnMemory own(memory, effect, sharing_);
        next_.start(own);
        try {
            ahead_->list(effect.move.thread, effect.thread, own, next_);
        } catch (const InputError&) {
            return nullptr;  // if the step is really at fault, the search will meet it again
        }
        return next_.found();
    }

    const Code* code_;
    const Sharing* sharing_;
    std::unique_ptr<MoveSource> ahead_;
    UnseenStep next_;
    std::array<ThreadState, 48> passed_;
};

}  // namespace

std::unique_ptr<MoveSource> EagerSteps::source() const {
    return std::make_unique<Extender>(*machine_, inner_->source(), *inner_, sharing_);
}

std::unique_ptr<MoveSource> EagerSteps::source_over(std::unique_ptr<MoveSource> plain) const {
    std::unique_ptr<MoveSource> moves = inner_->source_over(std::move(plain));
    return moves ? std::make_unique<Extender>(*machine_, std::move(moves), *inner_, sharing_) : nullptr;
}

Opening EagerSteps::opening(const State& first) const {
    Extender extender(*machine_, inner_->source(), *inner_, sharing_);
    Referee referee(*machine_);
    Transition last{.next = first};
    std::vector<Move> moves;
    for (const ThreadId thread : machine_->threads()) {
        Effect effect{.move = {.thread = thread}, .thread = last.next.threads[thread]};
        StateMemory memory(last.next);
        const std::size_t steps = extender.extend(effect, memory);
        // The search must see a history forget, to say so.
        if (effect.facts.forgets) continue;
        for (std::size_t step = 0; step < steps; ++step) {
            if (referee.advance(last, moves.emplace_back(effect.move)))
                throw std::logic_error("the rules refuse a step that was taken early");
        }
        last.next.threads[thread] = std::move(effect.thread);
    }
    return {std::move(last.next), std::move(moves)};
}

}  // namespace interleave
