// `solve -D N=2..5`: one level at many sizes.
#pragma once
#include <iosfwd>

#include "src/language/load.h"
#include "tools/cli/framework/command.h"

namespace interleave::cli {

[[nodiscard]] bool has_range(const Overrides& overrides);
// Solves every combination of the ranges' values, and prints a table of verdicts.
[[nodiscard]] ExitCode solve_ranges(const Arguments& arguments, std::ostream& out);

}  // namespace interleave::cli
