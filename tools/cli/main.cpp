// The table of commands, in the order in which the help lists them.
#include <iostream>
#include <string>
#include <vector>

#include "tools/cli/commands.h"
#include "tools/cli/framework/dispatch.h"

int main(int count, char** words) {
    using namespace interleave::cli;
    std::vector<Command> commands;
    commands.push_back(play_command());
    commands.push_back(solve_command());
    commands.push_back(check_command());
    commands.push_back(replay_command());
    commands.push_back(hint_command());
    commands.push_back(outcomes_command());
    commands.push_back(linearize_command());
    commands.push_back(repair_command());
    commands.push_back(graph_command());
    commands.push_back(export_command());
    commands.push_back(ctf_run_command());
    commands.push_back(ctf_solve_command());
    commands.push_back(ctf_table_command());
    commands.push_back(ctf_replay_command());
    commands.push_back(ctf_graph_command());
    commands.push_back(ctf_boards_command());
    commands.push_back(levels_command());
    commands.push_back(generate_command());
    commands.push_back(grammar_command());
    commands.push_back(completion_command(commands));
    commands.push_back(man_command(commands));
    return static_cast<int>(dispatch(commands, std::vector<std::string>(words + 1, words + count), std::cout));
}
