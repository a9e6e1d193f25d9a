// Picks the format and the view, and writes the graph to a file or to standard output.
#include "tools/cli/graph_output.h"

#include <limits>
#include <sstream>
#include <utility>

#include "solver/export/writers.h"
#include "solver/search/limited.h"
#include "src/io/terminal_text.h"
#include "src/language/source.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/graph_statistics_report.h"
#include "tools/cli/graphviz.h"
#include "tools/cli/level_files.h"

namespace interleave::cli {
namespace {

constexpr std::uint64_t most_drawn_states = 500;
constexpr std::uint64_t most_drawn_moves = 1500;
// Enough to say how large a graph is that can't be drawn, without building all of a huge one.
constexpr std::uint64_t most_states_counted_for_drawing = 100'000;

std::string graph_format_from(const Arguments& arguments) {
    const std::string path = arguments.text("output", "-");
    const bool prints_statistics = arguments.has("stats");
    if (path == "-") {
        if (prints_statistics && (arguments.has("format") || arguments.has("output"))) {
            throw UsageError("--stats prints on standard output, so the graph needs a file: add -o FILE");
        }
        if (arguments.has("json") && arguments.text("format", "json") != "json") {
            throw UsageError("--json and --format " + arguments.text("format") +
                             " can't both write to standard output");
        }
        return prints_statistics ? "" : arguments.text("format", arguments.has("json") ? "json" : "dot");
    }
    if (arguments.has("format")) return arguments.text("format");
    for (const std::string format : {"dot", "graphml", "json", "aut", "svg"}) {
        if (has_extension(path, '.' + format)) return format;
    }
    if (has_extension(path, ".gv")) return "dot";
    throw UsageError("can't tell a format from `" + printable(path) +
                     "`: end it in .dot, .graphml, .json, .aut or .svg, or give --format");
}

ViewOptions view_options_from(const Arguments& arguments) {
    ViewOptions view{.merges_private_steps = arguments.has("merge-private")};
    if (arguments.text("only") == "wins") view.paths = Paths::wins;
    if (arguments.text("only") == "shortest") view.paths = Paths::shortest;
    if (arguments.text("only") == "trace") view.paths = Paths::trace;
    return view;
}

void warn_if_incomplete(const StateGraph& graph) {
    if (graph.limit) {
        log_warning("the graph is incomplete: the limit on " + std::string(name_of(*graph.limit)) + " stopped it at " +
                    counted(graph.size(), "state"));
    } else if (why_incomplete(graph) == "depth") {
        log_note("the graph is incomplete: it stops at the depth that was asked for");
    }
    if (graph.has_cut) log_warning("the graph is incomplete: moves that would pass Capacity or another bound were cut");
}

}  // namespace

std::vector<OptionGroup> graph_option_groups() {
    return {{"Output",
             {{.name = "output",
               .value = "FILE",
               .help = "write to the file, in the format of its extension; by default, DOT is printed",
               .letter = 'o'},
              {.name = "format",
               .help = "the format, whatever the extension",
               .choices = {"dot", "graphml", "json", "aut", "svg"}},
              {"stats", "", "print figures about the whole graph: layers, components, wins and shortest traces"},
              json_option()}},
            {"Views, for a large graph",
             {{"depth", "N", "only the states within N moves of the first"},
              {.name = "only",
               .help = "only the paths that lead to a win, the shortest of them, or one",
               .choices = {"wins", "shortest", "trace"}},
              {"merge-private", "", "merge each run of a thread's private steps into the step after it"}}},
            limit_options()};
}

GraphOutput::GraphOutput(const Arguments& arguments)
    : control_(arguments),
      format_(graph_format_from(arguments)),
      max_depth_(arguments.number("depth", 0, std::numeric_limits<std::uint32_t>::max())),
      view_(view_options_from(arguments)),
      prints_statistics_(arguments.has("stats") || (arguments.has("json") && arguments.text("output", "-") != "-")),
      prints_json_(arguments.has("json")) {
    if (format_.empty() && (view_.paths != Paths::all || view_.merges_private_steps)) {
        throw UsageError("--stats is about the whole graph; --only and --merge-private shape what -o FILE writes");
    }
    if (arguments.text("output", "-") != "-") file_.emplace(arguments.text("output"));
}

bool GraphOutput::draws_every_state() const {
    return format_ == "svg" && view_.paths == Paths::all && !view_.merges_private_steps;
}

SearchOptions GraphOutput::search_options() const {
    SearchOptions options = control_.options();
    if (draws_every_state() && !options.max_states) options.max_states = most_states_counted_for_drawing;
    return options;
}

SearchOptions GraphOutput::finishing_options() const {
    return {.is_interrupted = control_.options().is_interrupted, .on_progress = control_.options().on_progress};
}

ExitCode GraphOutput::give_up(Reason reason) {
    control_.clear_progress();
    log_warning(
        (reason == Reason::interrupted ? "interrupted" : "stopped by the limit on " + std::string(name_of(reason))) +
        (file_ ? "; the file was not written" : "; the output is not whole"));
    return ExitCode::unknown;
}

void GraphOutput::draw(const GraphView& view, std::ostream& out, Budget& budget) const {
    if (view.state_count() > most_drawn_states || view.move_count() > most_drawn_moves) {
        throw InputError("the graph has " + std::string(view.graph().limit ? "at least " : "") +
                         counted(view.state_count(), "state") + " and " + counted(view.move_count(), "move") +
                         ", too many to draw: the most is " + counted(most_drawn_states, "state") + " and " +
                         counted(most_drawn_moves, "move") +
                         ". Draw a part with --depth N, --only wins, --only shortest, --only trace or "
                         "--merge-private, or write all of it as .dot or .graphml");
    }
    std::ostringstream dot;
    write_dot(view, dot, budget);
    out << draw_with_graphviz(dot.str(), budget);
}

void GraphOutput::write_graph(const GraphView& view, std::ostream& out, Budget& budget) {
    if (format_ == "svg") return draw(view, out, budget);
    try {
        if (format_ == "dot") write_dot(view, out, budget);
        if (format_ == "graphml") write_graphml(view, out, budget);
        if (format_ == "json") write_json(view, out, budget);
        if (format_ == "aut" && !actions_of_) write_aldebaran(view, out, budget);
        if (format_ == "aut" && actions_of_) write_aldebaran(view, actions_of_, out, budget);
    } catch (const std::ios_base::failure&) {
        if (!file_) throw InputError("can't write to standard output");
        file_->commit();  // which fails, with the file's name and the reason
    }
}

ExitCode GraphOutput::write(const WinMap& wins, const GraphDescription& description, std::ostream& out,
                            std::vector<const Arc*> trace) {
    const StateGraph& graph = wins.graph();
    if (graph.limit == Reason::interrupted || graph.size() == 0) return give_up(graph.limit.value_or(Reason::memory));
    view_.trace = std::move(trace);
    std::optional<GraphStatistics> statistics;
    const std::optional<Reason> stopped = limit_reached_by([&] {
        Budget budget(finishing_options());
        if (prints_statistics_) statistics = graph_statistics(wins, budget);
        if (!format_.empty())
            write_graph(GraphView(wins, description, view_, budget), file_ ? file_->stream() : out, budget);
    });
    if (stopped) return give_up(*stopped);
    if (file_) file_->commit();
    control_.clear_progress();
    if (statistics) (prints_json_ ? print_statistics_json : print_statistics)(out, *statistics, graph, description);
    warn_if_incomplete(graph);
    if (view_.paths != Paths::all && !wins.distance(0))
        log_note("the graph has no win, so only its first state is shown");
    return graph.limit ? ExitCode::unknown : ExitCode::success;
}

}  // namespace interleave::cli
