// `interleave repair` for a C# program.
#pragma once
#include <iosfwd>
#include <vector>

#include "tools/cli/repair_report.h"

namespace interleave::cli {

// Each attempt takes the place of LEVEL among the program's files.
void judge_program_attempts(const Arguments& arguments, std::vector<Attempt>& attempts);
// Succeeds if the program is safe, or if some change makes it so.
[[nodiscard]] ExitCode propose_repairs(const Arguments& arguments, std::ostream& out);

}  // namespace interleave::cli
