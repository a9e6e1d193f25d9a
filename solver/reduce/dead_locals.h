// Forgets the locals that a thread will write before it reads them again.
//
// States that differ only in those have the same moves for ever after, so this changes no verdict,
// no length and no trace.
#pragma once
#include "solver/level/thread_rules.h"

namespace interleave {

class DeadLocals final : public ThreadRules {
public:
    // Both must outlive it.
    DeadLocals(const Machine& machine, const ThreadRules& inner) : code_(&machine.code()), inner_(&inner) {}

    [[nodiscard]] std::unique_ptr<MoveSource> source() const override;
    [[nodiscard]] std::unique_ptr<MoveSource> source_over(std::unique_ptr<MoveSource> plain) const override;

private:
    const Code* code_;
    const ThreadRules* inner_;
};

}  // namespace interleave
