#include "solver/reduce/eager_steps.h"

#include <algorithm>
#include <utility>

namespace interleave {
namespace {

// Memory as a move left it. It hides what the thread shares, so that a step that turns out not to be
// eager adds nothing to what the move is cached on.
class OwnMemory final : public Memory {
public:
    OwnMemory(Memory& memory, const Effect& effect, const Sharing* sharing)
        : memory_(&memory), effect_(&effect), sharing_(sharing) {}

    [[nodiscard]] std::int32_t word(int address) override {
        met_shared_ = met_shared_ || sharing_ == nullptr || !sharing_->reads_alone(effect_->move.thread, address);
        if (met_shared_) return 0;
        const auto written = effect_->words.find(address);
        return written != effect_->words.end() ? written->second : memory_->word(address);
    }

    [[nodiscard]] const ObjectState& object(int index) override {
        met_shared_ = met_shared_ || sharing_ == nullptr ||
                      !sharing_->uses_alone(effect_->move.thread, effect_->thread.pc, index);
        if (met_shared_) return hidden_;
        const auto used = effect_->objects.find(index);
        return used != effect_->objects.end() ? used->second : memory_->object(index);
    }

    [[nodiscard]] bool met_shared() const { return met_shared_; }

private:
    Memory* memory_;
    const Effect* effect_;
    const Sharing* sharing_;
    ObjectState hidden_;
    bool met_shared_ = false;
};

// The wins see a thread leave a critical or noncritical section, and a step in a run gives up swaps.
// The rest only saves running a step that can't be eager.
bool may_try(const Machine& machine, const ThreadState& thread, const Sharing* sharing, int index) {
    const Instruction& instruction = machine.code().instructions[thread.pc];
    const Statement& statement = machine.code().statements[instruction.statement];
    if (statement.is_critical || statement.is_noncritical || statement.run >= 0) return false;
    if (statement.source->kind == StmtKind::atomic || statement.source->kind == StmtKind::await) return false;
    if (instruction.op != Op::on_object) return true;
    return sharing != nullptr &&
           sharing->uses_alone(index, thread.pc, static_cast<int>(thread.stack[instruction.slot]) - 1);
}

}  // namespace

ThreadMoves EagerSteps::moves(int thread, const ThreadState& state, Memory& memory) const {
    ThreadMoves moves = inner_->moves(thread, state, memory);
    // Fairness must see that a thread has run, and that it has stopped resting.
    if (moves.standing.at_noncritical_section) return moves;
    for (Effect& effect : moves.effects) {
        const bool runs = effect.move.kind == MoveKind::step || effect.move.kind == MoveKind::wake;
        if (runs && effect.report.result == MoveResult::continues) extend(effect, memory);
    }
    return moves;
}

// Every state where this stops gets all its moves, so a thread that loops alone starves no other.
void EagerSteps::extend(Effect& effect, Memory& memory) const {
    constexpr std::size_t most_steps = 48;
    std::vector<ThreadState> passed;
    while (passed.size() < most_steps && std::ranges::find(passed, effect.thread) == passed.end()) {
        std::optional<Effect> step = eager_step_after(effect, memory);
        if (!step) return;
        passed.push_back(std::exchange(effect.thread, std::move(step->thread)));
        effect.report.makes_progress |= step->report.makes_progress;
        for (const auto& [address, value] : step->words) effect.words[address] = value;
        for (auto& [index, object] : step->objects) effect.objects[index] = std::move(object);
    }
}

std::optional<Effect> EagerSteps::eager_step_after(const Effect& effect, Memory& memory) const {
    const int thread = effect.move.thread;
    if (effect.thread.pc < 0 || !may_try(*machine_, effect.thread, sharing_, thread)) return std::nullopt;
    OwnMemory own(memory, effect, sharing_);
    ThreadMoves next;
    try {
        next = inner_->moves(thread, effect.thread, own);
    } catch (const InputError&) {
        return std::nullopt;  // if the step is really at fault, the search will meet it again
    }
    // A private step also commutes with the thread's own write-throughs.
    std::erase_if(next.effects, [](const Effect& other) { return other.move.kind == MoveKind::write_through; });
    if (own.met_shared() || next.effects.size() != 1) return std::nullopt;

    Effect& step = next.effects.front();
    if (step.move.kind != MoveKind::step || step.report.result != MoveResult::continues) return std::nullopt;
    const auto is_own = [&](const auto& write) { return sharing_->writes_alone(thread, write.first); };
    const bool is_unseen = step.report.is_private || (sharing_ != nullptr && std::ranges::all_of(step.words, is_own));
    return is_unseen && step.move.choice.empty() ? std::optional(std::move(step)) : std::nullopt;
}

}  // namespace interleave
