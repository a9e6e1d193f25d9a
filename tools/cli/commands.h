// The program's commands. Each is defined in a file of its own and listed in main.cpp.
#pragma once
#include "tools/cli/framework/command.h"

namespace interleave::cli {

Command play_command();
Command solve_command();
Command check_command();
Command replay_command();
Command hint_command();
Command outcomes_command();
Command linearize_command();
Command repair_command();
Command graph_command();
Command ctf_run_command();
Command ctf_solve_command();
Command ctf_table_command();
Command ctf_replay_command();
Command ctf_graph_command();
Command ctf_boards_command();
Command export_command();
Command grammar_command();
Command levels_command();
Command generate_command();
// These two describe all of `commands`, which must outlive them.
Command completion_command(const std::vector<Command>& commands);
Command man_command(const std::vector<Command>& commands);

}  // namespace interleave::cli
