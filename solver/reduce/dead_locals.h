// Forgets the locals that a thread will write before it reads them again.
//
// States that differ only in those have the same moves for ever after, so this changes no verdict,
// no length and no trace.
#pragma once
#include <mutex>
#include <unordered_map>
#include <vector>

#include "solver/level/thread_rules.h"
#include "src/code/code.h"

namespace interleave {

class DeadLocals final : public ThreadRules {
public:
    // Both must outlive it.
    DeadLocals(const Machine& machine, const ThreadRules& inner) : code_(&machine.code()), inner_(&inner) {}

    [[nodiscard]] ThreadMoves moves(int thread, const ThreadState& state, Memory& memory) const override;

private:
    [[nodiscard]] const std::vector<Range>& dead_at(int pc) const;
    [[nodiscard]] bool may_be_read(int pc, Range local, int& effort) const;

    const Code* code_;
    const ThreadRules* inner_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<int, std::vector<Range>> dead_;  // by pc
};

}  // namespace interleave
