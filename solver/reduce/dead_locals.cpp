#include "solver/reduce/dead_locals.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "solver/reduce/refiner.h"
#include "src/code/control_flow.h"

namespace interleave {
namespace {

bool reads_local(const Instruction& instruction, Range local) {
    const bool reads_stack = instruction.op == Op::load_private || instruction.op == Op::call ||
                             (instruction.op == Op::on_variable && !instruction.is_shared);
    return reads_stack && instruction.touches.overlaps(local);
}

bool overwrites_local(const Instruction& instruction, Range local) {
    const Range& written = instruction.touches;
    return instruction.op == Op::store_private && written.count == instruction.count && written.first <= local.first &&
           local.end() <= written.end();
}

class Forgetter final : public Refiner {
public:
    Forgetter(const Code& code, std::unique_ptr<MoveSource> inner) : Refiner(std::move(inner)), code_(&code) {}

private:
    void refine(Effect& effect, const ThreadState& /*before*/, Memory& /*memory*/) override {
        ThreadState& thread = effect.thread;
        if (thread.pc < 0) return;
        int base = 0;
        const auto forget = [&](int pc) {
            for (const Range& dead : dead_at(pc)) std::fill_n(thread.stack.begin() + base + dead.first, dead.count, 0);
        };
        for (const CallFrame& frame : thread.frames) {
            forget(frame.call);
            base = frame.base;
        }
        forget(thread.pc);
    }

    const std::vector<Range>& dead_at(int pc) {
        const auto [known, is_new] = dead_.try_emplace(pc);
        if (!is_new) return known->second;
        // A local that takes too long to judge is taken to be live.
        int effort = 1 << 12;
        for (int index = code_->instructions[pc].top; index >= 0 && effort > 0; index = code_->entries[index].below) {
            const StackEntry& entry = code_->entries[index];
            if (entry.role != StackEntry::Role::local || entry.local->is_reference) continue;
            const Range local{entry.first_slot, entry.slots};
            if (!may_be_read(pc, local, effort)) known->second.push_back(local);
        }
        return known->second;
    }

    [[nodiscard]] bool may_be_read(int pc, Range local, int& effort) const {
        std::unordered_set<int> seen{pc};
        for (std::vector<int> pending{pc}; !pending.empty();) {
            const int at = pending.back();
            pending.pop_back();
            const Instruction& instruction = code_->instructions[at];
            if (instruction.height <= local.first || overwrites_local(instruction, local)) continue;
            if (--effort <= 0 || reads_local(instruction, local)) return true;
            for_each_next_pc(*code_, at, [&](int next) {
                if (seen.insert(next).second) pending.push_back(next);
            });
        }
        return false;
    }

    const Code* code_;
    std::unordered_map<int, std::vector<Range>> dead_;  // by pc
};

}  // namespace

std::unique_ptr<MoveSource> DeadLocals::source() const {
    return std::make_unique<Forgetter>(*code_, inner_->source());
}

std::unique_ptr<MoveSource> DeadLocals::source_over(std::unique_ptr<MoveSource> plain) const {
    std::unique_ptr<MoveSource> moves = inner_->source_over(std::move(plain));
    return moves ? std::make_unique<Forgetter>(*code_, std::move(moves)) : nullptr;
}

}  // namespace interleave
