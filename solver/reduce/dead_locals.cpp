#include "solver/reduce/dead_locals.h"

#include <algorithm>
#include <unordered_set>

#include "solver/reduce/control_flow.h"

namespace interleave {
namespace {

bool overlap(Range a, Range b) {
    return a.first < b.end() && b.first < a.end();
}

bool reads_local(const Instruction& instruction, Range local) {
    const bool reads_stack =
        instruction.op == Op::load_private || (instruction.op == Op::on_variable && !instruction.is_shared);
    return reads_stack && overlap(instruction.touches, local);
}

bool overwrites_local(const Instruction& instruction, Range local) {
    const Range& written = instruction.touches;
    return instruction.op == Op::store_private && written.count == instruction.count && written.first <= local.first &&
           local.end() <= written.end();
}

}  // namespace

ThreadMoves DeadLocals::moves(int thread, const ThreadState& state, Memory& memory) const {
    ThreadMoves moves = inner_->moves(thread, state, memory);
    for (Effect& effect : moves.effects) {
        if (effect.thread.pc < 0 || effect.report.result != MoveResult::continues) continue;
        for (const Range& dead : dead_at(effect.thread.pc))
            std::fill_n(effect.thread.stack.begin() + dead.first, dead.count, 0);
    }
    return moves;
}

const std::vector<Range>& DeadLocals::dead_at(int pc) const {
    const std::scoped_lock lock(mutex_);
    if (const auto known = dead_.find(pc); known != dead_.end()) return known->second;
    // A local that takes too long to judge is taken to be live.
    int effort = 1 << 12;
    std::vector<Range> dead;
    for (int index = code_->instructions[pc].frame; index >= 0 && effort > 0; index = code_->frames[index].below) {
        const Frame& frame = code_->frames[index];
        if (frame.role != Frame::Role::local || frame.local->is_reference) continue;
        if (const Range local{frame.first_slot, frame.slots}; !may_be_read(pc, local, effort)) dead.push_back(local);
    }
    return dead_.emplace(pc, std::move(dead)).first->second;
}

bool DeadLocals::may_be_read(int pc, Range local, int& effort) const {
    std::unordered_set<int> seen{pc};
    for (std::vector<int> pending{pc}; !pending.empty();) {
        const int at = pending.back();
        pending.pop_back();
        const Instruction& instruction = code_->instructions[at];
        const Frame* top = instruction.frame < 0 ? nullptr : &code_->frames[instruction.frame];
        const bool is_out_of_scope = top == nullptr || top->first_slot + top->slots <= local.first;
        if (is_out_of_scope || overwrites_local(instruction, local)) continue;
        if (--effort <= 0 || reads_local(instruction, local)) return true;
        for_each_next_pc(*code_, at, [&](int next) {
            if (seen.insert(next).second) pending.push_back(next);
        });
    }
    return false;
}

}  // namespace interleave
