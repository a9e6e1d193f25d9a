// `interleave graph`: exports or analyses the state graph of a level.
#include <utility>

#include "solver/analysis/level_wins.h"
#include "solver/export/level_description.h"
#include "solver/export/program_description.h"
#include "solver/liveness/liveness.h"
#include "solver/temporal/level_properties.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/graph_output.h"
#include "tools/cli/program_report.h"

namespace interleave::cli {
namespace {

// The way to a loop that starves a thread or breaks a property, and once round it. Empty for any other kind of win.
std::vector<const Arc*> looping_trace(const LevelGraph& level, const WinMap& wins, Budget& budget) {
    const RegionWin* region = wins.region_ahead(0);
    if (region == nullptr || !region->needs_loop) return {};
    if (region->win == static_cast<WinCode>(WinKind::property)) {
        temporal::BreakingRun run =
            temporal::LevelProperties(level, budget).breaking_run().value_or(temporal::BreakingRun{});
        run.lead_in.insert(run.lead_in.end(), run.loop.begin(), run.loop.end());
        return std::move(run.lead_in);
    }
    const std::vector<const Arc*> way = wins.shortest_trace();
    const StateIndex start = way.empty() ? 0 : way.back()->target;
    std::vector<Move> moves = moves_along(level, way);
    for (Move& move : starving_loop(level, start, ThreadId{starving_threads(level, budget)[start]}, budget)) {
        moves.push_back(std::move(move));
    }
    return follow_moves(level, moves);
}

std::vector<const Arc*> looping_trace(const LoadedProgram& loaded, const program::ProgramGraph& graph,
                                      const WinMap& wins, const SearchOptions& options) {
    const RegionWin* region = wins.region_ahead(0);
    if (region == nullptr || !region->needs_loop) return {};
    std::vector<const Arc*> arcs = graph.follow(program::solve(loaded.subject, {.search = options}).trace);
    for (const Arc*& arc : arcs) arc = &wins.graph().arcs[static_cast<std::size_t>(arc - graph.graph().arcs.data())];
    return arcs;
}

ExitCode write_program_graph(const LoadedProgram& loaded, GraphOutput& output, std::ostream& out) {
    Budget budget(output.search_options());
    const program::ProgramGraph graph(loaded.subject, budget, output.max_depth());
    if (graph.graph().size() == 0) throw LimitReached(graph.graph().limit.value_or(Reason::memory));
    Budget finishing(output.finishing_options());
    const ProgramDescription description(graph, heading_of(loaded), finishing);
    const WinMap wins = graph.map_wins(finishing).of_copy(description.graph());
    return output.write(wins, description, out, looping_trace(loaded, graph, wins, output.search_options()));
}

ExitCode run_graph(const Arguments& arguments, std::ostream& out) {
    Loaded loaded = load_level_or_program(arguments);
    GraphOutput output(arguments);
    try {
        if (const auto* program = std::get_if<LoadedProgram>(&loaded))
            return write_program_graph(*program, output, out);
        const Machine machine(std::get<Program>(std::move(loaded)));
        Budget budget(output.search_options());
        const LevelGraph level(machine, machine.first_state(), budget, output.max_depth());
        if (level.graph().size() == 0) throw LimitReached(level.graph().limit.value_or(Reason::memory));
        Budget finishing(output.finishing_options());
        const WinMap wins = map_wins(level, finishing);
        return output.write(wins, LevelDescription(level), out, looping_trace(level, wins, finishing));
    } catch (const LimitReached& limit) {
        return output.give_up(limit.reason());
    }
}

}  // namespace

Command graph_command() {
    std::vector<OptionGroup> groups = graph_option_groups();
    groups.push_back(override_options());
    groups.push_back(program_options());
    return {
        .name = "graph",
        .summary = "export, draw or analyse the state graph of a level or a program",
        .description =
            "Writes every state and move of the level as DOT, GraphML, JSON or Aldebaran, or draws them as SVG with "
            "Graphviz. Wins, a shortest trace and the states with no win left are marked.",
        .operands = {level_or_program_operand()},
        .groups = groups,
        .examples = {"graph 3-deadlocks -o deadlocks.dot", "graph 4-confused-counter --stats"},
        .run = run_graph,
    };
}

}  // namespace interleave::cli
