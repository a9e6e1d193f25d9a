// The options that choose how a level is solved.
#pragma once
#include "solver/plan/solve.h"
#include "tools/cli/framework/command.h"

namespace interleave::cli {

// --strategy, --minimize and --reduce.
[[nodiscard]] OptionGroup solver_options();
[[nodiscard]] SolveOptions solve_options_from(const Arguments& arguments, SearchOptions limits);

}  // namespace interleave::cli
