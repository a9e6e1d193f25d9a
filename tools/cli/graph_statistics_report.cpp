// The figures about a graph, for people and as JSON.
#include "tools/cli/graph_statistics_report.h"

#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/export/graph_view.h"
#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

void print_figure(std::ostream& out, std::string_view name, const std::string& value) {
    constexpr std::size_t name_width = 15;
    for (const std::string& line : wrapped(printable(value), output_width() - name_width)) {
        out << padded(name, name_width) << line << '\n';
        name = "";
    }
}

std::string wins_by_kind(const GraphStatistics& statistics, const GraphDescription& description) {
    std::string text;
    for (const auto& [win, count] : statistics.wins) {
        text += (text.empty() ? "" : "; ") + description.win_name(win) + ": ";
        if (count.states > 0) text += counted(count.states, "state") + (count.moves > 0 ? " and " : "");
        if (count.moves > 0) text += counted(count.moves, "move");
    }
    return text.empty() ? "none" : text;
}

}  // namespace

void print_statistics(std::ostream& out, const GraphStatistics& statistics, const StateGraph& graph,
                      const GraphDescription& description) {
    std::string widths;
    for (const std::uint64_t width : statistics.layer_widths)
        widths += (widths.empty() ? "" : " ") + std::to_string(width);
    const Components& components = statistics.components;
    const std::string reason = why_incomplete(graph);
    print_figure(out, "Graph", description.title() + (reason.empty() ? "" : " (incomplete: " + reason + ")"));
    print_figure(out, "States", grouped(statistics.states));
    print_figure(out, "Transitions",
                 grouped(statistics.transitions) +
                     (statistics.cut_moves > 0 ? ", and " + grouped(statistics.cut_moves) + " cut" : ""));
    print_figure(out, "Depth", grouped(statistics.layer_widths.size() - 1));
    print_figure(out, "Layer widths", widths);
    print_figure(out, "Components",
                 grouped(components.count) + " strongly connected, " + grouped(components.with_cycles) +
                     " with cycles; the largest has " + counted(components.largest, "state"));
    print_figure(out, "Wins", wins_by_kind(statistics, description));
    print_figure(out, "No win left", counted(statistics.states_with_no_win_left, "state"));
    if (statistics.shortest_traces && statistics.shortest_length) {
        print_figure(out, "Shortest wins",
                     *statistics.shortest_traces + ", of " + counted(*statistics.shortest_length, "move"));
    }
}

void print_statistics_json(std::ostream& out, const GraphStatistics& statistics, const StateGraph& graph,
                           const GraphDescription& description) {
    using Json = nlohmann::ordered_json;
    const Components& components = statistics.components;
    const std::string reason = why_incomplete(graph);
    Json wins = Json::object();
    for (const auto& [win, count] : statistics.wins) {
        wins[description.win_name(win)] = {{"states", count.states}, {"moves", count.moves}};
    }
    Json document = {{"format", 1}, {"complete", reason.empty()}};
    if (!reason.empty()) document["reason"] = reason;
    document.update({
        {"states", statistics.states},
        {"transitions", statistics.transitions},
        {"cut_moves", statistics.cut_moves},
        {"depth", statistics.layer_widths.size() - 1},
        {"layers", statistics.layer_widths},
        {"components",
         {{"count", components.count}, {"largest", components.largest}, {"with_cycles", components.with_cycles}}},
        {"wins", wins},
        {"no_win_left", statistics.states_with_no_win_left},
        {"shortest_length", statistics.shortest_length ? Json(*statistics.shortest_length) : Json()},
        {"shortest_traces", statistics.shortest_traces ? Json(*statistics.shortest_traces) : Json()},
    });
    print_json(out, document);
}

}  // namespace interleave::cli
