// The options that choose how a level is solved.
#pragma once
#include "solver/plan/solve.h"
#include "tools/cli/framework/search_control.h"

namespace interleave::cli {

// --strategy, --minimize, --reduce and --seed.
[[nodiscard]] OptionGroup solver_options();
// The control must outlive them.
[[nodiscard]] SolveOptions solve_options_from(const Arguments& arguments, SearchControl& control);
// Throws UsageError unless the strategy is one that lists states.
void refuse_other_engines(const Arguments& arguments, const std::string& what);

}  // namespace interleave::cli
