// `interleave ctf graph`: a match's state graph, through the exporters that levels use.
#include "solver/analysis/win_map.h"
#include "solver/ctf/match_graph.h"
#include "src/ctf/describe.h"
#include "tools/cli/commands.h"
#include "tools/cli/ctf_common.h"
#include "tools/cli/graph_output.h"

namespace interleave::cli {
namespace {

ExitCode run_ctf_graph(const Arguments& arguments, std::ostream& out) {
    const NamedBoard board = load_board(arguments);
    const ctf::Rules rules(board.board, settings_from(arguments, board.settings));
    GraphOutput output(arguments);
    try {
        const ctf::MatchGraph match(board.name + ": " + describe(rules.settings()), rules, output.search_options(),
                                    output.max_depth());
        if (match.graph().size() == 0) throw LimitReached(match.graph().limit.value_or(Reason::memory));
        return output.write(WinMap(match.graph()), match, out);
    } catch (const LimitReached& limit) {
        return output.give_up(limit.reason());
    }
}

}  // namespace

Command ctf_graph_command() {
    std::vector<OptionGroup> groups = graph_option_groups();
    groups.insert(groups.begin(), strategy_options());
    return {
        .name = "ctf graph",
        .summary = "export, draw or analyse a match's state graph",
        .description =
            "Writes every state and try of the match, in the formats of `graph`. Each player is a thread, and "
            "each state in which the match is over is a win named red, blue or draw.",
        .operands = {board_operand()},
        .groups = groups,
        .examples = {"ctf graph crossroads -o crossroads.svg", "ctf graph skirmish --strategy fair --stats"},
        .run = run_ctf_graph,
    };
}

}  // namespace interleave::cli
