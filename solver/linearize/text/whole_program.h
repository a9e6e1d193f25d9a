// Joins the user's files and a scenario into one program, which needs no option.
#pragma once
#include <string>
#include <vector>

#include "solver/linearize/text/harness.h"

namespace interleave::linearize {

// The files lose their own entries and headers, and their constants take the values that options gave them.
[[nodiscard]] std::string whole_program(const std::vector<compiler::SourceFile>& files, const Harness& harness,
                                        const std::string& scenario);

}  // namespace interleave::linearize
