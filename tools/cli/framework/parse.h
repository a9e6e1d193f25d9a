// Matches the words of a command line to what a command declares.
#pragma once
#include <string>
#include <vector>

#include "tools/cli/framework/command.h"

namespace interleave::cli {

// Throws UsageError. With --help, nothing is required.
[[nodiscard]] Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

// "; did you mean `solve`?", or nothing when no name is near.
[[nodiscard]] std::string suggestion(const std::string& typo, const std::vector<std::string>& names);

}  // namespace interleave::cli
