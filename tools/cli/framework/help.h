// The text of --help.
#pragma once
#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "tools/cli/framework/command.h"

namespace interleave::cli {

void print_overview(std::ostream& out, std::span<const Command> commands);
void print_command_help(std::ostream& out, const Command& command);

[[nodiscard]] std::string_view program_version();
// "hint LEVEL"
[[nodiscard]] std::string synopsis_of(const Command& command);
// "-o, --output FILE", "--strategy bfs|dfs"
[[nodiscard]] std::string synopsis_of(const Option& option);

}  // namespace interleave::cli
