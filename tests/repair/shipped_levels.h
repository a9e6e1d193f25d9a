// The shipped levels that can be repaired, with and without their statements of work.
#pragma once
#include <string>
#include <vector>

#include "solver/repair/judge.h"

namespace interleave::test {

// Those that come with a repair.
[[nodiscard]] std::vector<std::string> repairable_ids();
// By a shipped level's id, or a path from the project's root without ".level".
[[nodiscard]] std::string level_text(const std::string& name);
// The level as a teacher might have written it, stating no work.
[[nodiscard]] Machine without_work(const Machine& level);
// The rule that was broken, or else the verdict.
[[nodiscard]] std::string outcome_of(const RepairJudgement& judgement);

}  // namespace interleave::test
