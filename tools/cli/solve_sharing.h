// `solve --distributed` and `solve --checkpoint`.
#pragma once
#include <functional>

#include "tools/cli/framework/command.h"
#include "tools/cli/solution_report.h"

namespace interleave::cli {

[[nodiscard]] OptionGroup sharing_options();
[[nodiscard]] bool asks_for_sharing(const Arguments& arguments);

// `print` is called on rank 0 alone; the other ranks print nothing and succeed.
[[nodiscard]] ExitCode solve_sharing(const Arguments& arguments,
                                     const std::function<ExitCode(const SolutionReport&)>& print);

}  // namespace interleave::cli
