// Picks the command that a command line names, runs it, and turns its errors into exit codes.
#pragma once
#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include "tools/cli/framework/command.h"

namespace interleave::cli {

[[nodiscard]] ExitCode dispatch(std::span<const Command> commands, std::vector<std::string> words, std::ostream& out);

}  // namespace interleave::cli
