// The program's commands. Each is defined in a file of its own and listed in main.cpp.
#pragma once
#include "tools/cli/framework/command.h"

namespace interleave::cli {

Command check_command();
Command graph_command();
Command levels_command();
Command ctf_run_command();
Command ctf_solve_command();
Command ctf_table_command();
Command ctf_replay_command();
Command ctf_boards_command();
Command play_command();

}  // namespace interleave::cli
