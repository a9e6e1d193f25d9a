// `interleave graph`: exports or analyses the state graph of a level.
#include <utility>

#include "solver/analysis/level_wins.h"
#include "solver/export/level_description.h"
#include "solver/export/program_description.h"
#include "solver/export/reduced_level.h"
#include "solver/liveness/liveness.h"
#include "solver/program/win_search.h"
#include "solver/temporal/level_properties.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/graph_output.h"
#include "tools/cli/program_report.h"

namespace interleave::cli {
namespace {

// The way to a loop that starves a thread or breaks a property, and once round it. Empty for any other kind of win.
std::vector<const Arc*> looping_trace(const LevelGraph& level, const WinMap& wins, Budget& budget) {
    const RegionWin* region = wins.region_ahead(0);
    if (region == nullptr || !region->needs_loop) return {};
    if (region->win == static_cast<WinCode>(WinKind::property))
        return temporal::properties_of(level, budget).breaking_run().value_or(temporal::BreakingRun{}).arcs();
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

struct GraphChoices {
    bool reduces = false;
    std::optional<Shown> labels;
};

GraphChoices choices_from(const Arguments& arguments, const GraphOutput& output) {
    GraphChoices choices{.reduces = arguments.text("reduce") == "auto"};
    if (arguments.text("labels") == "actions") choices.labels = Shown::accesses;
    if (arguments.text("labels") == "output") choices.labels = Shown::output;
    if (arguments.has("labels") && output.format() != "aut")
        throw UsageError("--labels is for the format aut: add -o FILE.aut or --format aut");
    return choices;
}

ExitCode write_program_graph(const LoadedProgram& loaded, const GraphChoices& choices, GraphOutput& output,
                             std::ostream& out) {
    const bool is_tuned = choices.reduces && !choices.labels && program::can_tune(loaded.subject, {});
    if (is_tuned) output.name_reductions({"long-steps"});
    if (choices.reduces && !is_tuned) log_note("no reduction keeps all that this graph must show, so it is whole");
    Budget budget(output.search_options());
    program::Subject subject = loaded.subject;
    subject.settings.is_tuned = is_tuned;
    const program::ProgramGraph graph(subject, budget, output.max_depth());
    if (graph.graph().size() == 0) throw LimitReached(graph.graph().limit.value_or(Reason::memory));
    Budget finishing(output.finishing_options());
    const ProgramDescription description(graph, heading_of(loaded), finishing);
    const WinMap wins = graph.map_wins(finishing).of_copy(description.graph());
    if (choices.labels) output.label_with(actions_in(graph, *choices.labels));
    return output.write(wins, description, out, looping_trace(loaded, graph, wins, output.search_options()));
}

ExitCode write_level_graph(const Machine& machine, const GraphChoices& choices, GraphOutput& output,
                           std::ostream& out) {
    Budget budget(output.search_options());
    const ReducedLevel reduced(machine,
                               choices.reduces ? reductions_keeping(machine, choices.labels) : GraphReductions{},
                               budget, output.max_depth());
    const LevelGraph& level = reduced.graph();
    if (level.graph().size() == 0) throw LimitReached(level.graph().limit.value_or(Reason::memory));
    Budget finishing(output.finishing_options());
    const WinMap wins = map_wins(level, finishing);
    output.name_reductions(reduced.reductions().names());
    if (choices.labels) output.label_with(actions_in(level, *choices.labels));
    return output.write(wins, LevelDescription(level), out, looping_trace(level, wins, finishing));
}

ExitCode run_graph(const Arguments& arguments, std::ostream& out) {
    Loaded loaded = load_level_or_program(arguments);
    GraphOutput output(arguments);
    const GraphChoices choices = choices_from(arguments, output);
    try {
        if (const auto* program = std::get_if<LoadedProgram>(&loaded))
            return write_program_graph(*program, choices, output, out);
        return write_level_graph(Machine(std::get<Program>(std::move(loaded))), choices, output, out);
    } catch (const LimitReached& limit) {
        return output.give_up(limit.reason());
    }
}

}  // namespace

Command graph_command() {
    std::vector<OptionGroup> groups = graph_option_groups();
    groups.insert(
        groups.begin() + 1,
        {"For other tools",
         {{.name = "labels",
           .help = "in aut: lines, the default, names the source; actions names each access and printed line, and "
                   "output only the latter, with tau for the rest, as equivalence checkers need",
           .choices = {"lines", "actions", "output"}},
          {.name = "reduce",
           .help = "auto gives the smaller graph that solve proves, with the same kinds of win; the default is none",
           .choices = {"auto", "none"}}}});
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
        .examples = {"graph 3-deadlocks -o deadlocks.dot", "graph 4-confused-counter --stats",
                     "graph mine.level --labels actions -o mine.aut"},
        .run = run_graph,
    };
}

}  // namespace interleave::cli
