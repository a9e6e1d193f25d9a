// Draws states as small tables, and moves in their thread's colour. Whatever has a colour has a word too.
#include "solver/export/picture.h"

#include <algorithm>
#include <array>

#include "solver/export/escape.h"
#include "solver/export/fields.h"
#include "src/io/terminal_text.h"

namespace interleave {
namespace {

constexpr std::string_view win_fill = "#ffd966";
constexpr std::string_view no_win_fill = "#e6e6e6";
constexpr std::string_view ink = "#1a1a1a";
constexpr std::string_view faint_ink = "#595959";
constexpr std::size_t most_rows = 10;

std::string_view thread_colour(std::size_t thread) {
    constexpr std::array<std::string_view, 8> colours = {"#0b62b8", "#c2410c", "#0f7b4f", "#9333a8",
                                                         "#8a6d00", "#0e7490", "#be185d", "#4b5563"};
    return colours.at(thread % colours.size());
}

// Graphviz rejects an empty element.
std::string shown_text(std::string_view text, std::size_t width = 36) {
    return text.empty() ? " " : dot_label_text(clipped(printable(text), width));
}

std::string in_colour(std::string_view colour, const std::string& markup) {
    return "<font color=\"" + std::string(colour) + "\">" + markup + "</font>";
}

std::string left_row(const std::string& markup) {
    return "<tr><td align=\"left\">" + markup + "</td></tr>";
}

std::string bare_table(const std::string& rows) {
    return R"(<<table border="0" cellspacing="0" cellpadding="1">)" + rows + "</table>>";
}

std::string first_rows(const std::vector<std::string>& rows) {
    std::string text;
    for (std::size_t index = 0; index < std::min(rows.size(), most_rows); ++index) text += left_row(rows[index]);
    if (rows.size() > most_rows) text += left_row("and " + std::to_string(rows.size() - most_rows) + " more");
    return text;
}

std::string standing_of(const StateMarks& marks) {
    if (!marks.win.empty() || !marks.fallback_win.empty()) return "WIN: " + marks.win + marks.fallback_win;
    if (marks.is_unexpanded) return "not explored";
    std::string text = marks.has_no_win_left ? "no win left" : "";
    if (marks.distance) text = std::to_string(*marks.distance) + " to win";
    if (marks.has_cut) text += text.empty() ? "cut" : ", cut";
    return text.empty() ? "no win seen" : text;
}

std::string thread_row(std::size_t index, const ThreadDescription& thread, const std::string& name) {
    std::string text = shown_text(name, 20) + ": " +
                       shown_text(thread.line > 0 ? "line " + std::to_string(thread.line) : thread.position);
    if (thread.is_midway) text += ", midway";
    if (!thread.locals.empty()) text += ", " + shown_text(joined(thread.locals));
    if (!thread.pending_writes.empty()) text += ", pending " + shown_text(joined(thread.pending_writes));
    if (!thread.hoisted.empty()) text += ", hoisted " + shown_text(joined(thread.hoisted));
    if (!thread.older_writes.empty()) text += ", may read " + shown_text(joined(thread.older_writes));
    return in_colour(thread_colour(index), text);
}

std::string legend_cell(const std::string& attributes, const std::string& markup) {
    return "<td " + attributes + '>' + markup + "</td>";
}

std::string legend_of(const GraphView& view) {
    constexpr std::size_t threads_in_row = 8;
    const std::vector<std::string> threads = view.description().thread_names();
    std::string rows = "<tr>";
    for (std::size_t index = 0; index < threads.size(); ++index) {
        if (index > 0 && index % threads_in_row == 0) rows += "</tr><tr>";
        rows += legend_cell("bgcolor=\"" + std::string(thread_colour(index)) + '"',
                            in_colour("white", shown_text(threads[index])));
    }
    rows += legend_cell(R"(border="3")", "shortest win");
    rows += legend_cell(R"(border="1" bgcolor=")" + std::string(win_fill) + '"', "win");
    rows += legend_cell(R"(border="1" bgcolor=")" + std::string(no_win_fill) + '"', "no win left");
    if (!why_incomplete(view.graph()).empty()) rows += legend_cell(R"(border="1" style="dashed")", "more lies beyond");
    return R"(<table border="0" cellspacing="6" cellpadding="4">)" + rows + "</tr></table>";
}

std::string subtitle_of(const GraphView& view) {
    std::string text = counted(view.state_count(), "state") + ", " + counted(view.move_count(), "move");
    if (!view.name().empty()) text += "; " + view.name();
    if (const std::string reason = why_incomplete(view.graph()); !reason.empty()) text += "; incomplete: " + reason;
    return text;
}

}  // namespace

std::string picture_settings(const GraphView& view) {
    constexpr std::uint64_t most_states_laid_out_with_care = 150;
    const std::string heading = "<tr><td><font point-size=\"20\">" + shown_text(view.description().title(), 80) +
                                "</font></td></tr><tr><td>" + subtitle_of(view) + "</td></tr><tr><td>" +
                                legend_of(view) + "</td></tr>";
    return "  graph [fontname=\"Helvetica\", fontsize=12, labelloc=t, nodesep=0.25, ranksep=0.3, pad=0.2, " +
           std::string(view.state_count() > most_states_laid_out_with_care ? "nslimit=2, mclimit=0.3, " : "") +
           "label=" + bare_table(heading) + "];\n" +
           "  node [fontname=\"Helvetica\", fontsize=10, shape=box, style=\"rounded,filled\", fillcolor=white, "
           "color=\"#8c8c8c\", margin=\"0.08,0.04\"];\n"
           "  edge [fontname=\"Helvetica\", fontsize=10, arrowsize=0.7];\n";
}

std::string state_look(StateIndex index, const StateMarks& marks, const StateDescription& state,
                       std::span<const std::string> thread_names) {
    const bool is_win = marks.distance == 0U;
    const std::string standing = shown_text(standing_of(marks));
    std::vector<std::string> threads;
    std::vector<std::string> variables;
    for (const ThreadDescription& thread : state.threads) {
        threads.push_back(thread_row(threads.size(), thread, thread_names[threads.size()]));
    }
    for (const auto& variable : state.variables) variables.push_back(shown_text(joined({variable})));
    const std::string heading = '#' + std::to_string(index) + " · " + standing;
    std::string look =
        "label=" + bare_table(left_row(is_win ? "<b>" + heading + "</b>" : in_colour(faint_ink, heading)) +
                              first_rows(threads) + first_rows(variables));
    if (is_win || marks.has_no_win_left) look += ", fillcolor=" + dot_string(is_win ? win_fill : no_win_fill);
    if (marks.is_unexpanded || marks.has_cut) look += ", style=\"rounded,filled,dashed\"";
    if (marks.is_on_trace) look += ", penwidth=3, color=" + dot_string(ink);
    return look;
}

std::string end_look(const std::string& win) {
    return "shape=octagon, style=filled, fillcolor=" + dot_string(win.empty() ? no_win_fill : win_fill) +
           ", label=<<b>" + shown_text(win.empty() ? "the program ends" : "WIN: " + win) + "</b>>";
}

std::string move_look(const MoveDescription& move, std::span<const std::string> thread_names) {
    constexpr std::size_t line_width = 32;
    constexpr std::size_t most_lines = 4;
    const std::string colour = dot_string(thread_colour(move.thread));
    std::string mover = shown_text(thread_names[move.thread], 20);
    if (move.kind != "step") mover += ", " + shown_text(move.kind);
    if (move.line > 0) mover += ", line " + std::to_string(move.line);
    const std::string gap = "&nbsp;";  // between the arrow and its label
    std::string rows = left_row(gap + mover);
    for (const std::string& line : wrapped(clipped(printable(caption_of(move)), line_width * most_lines), line_width)) {
        rows += left_row(gap + shown_text(line));
    }
    return "label=" + bare_table(rows) + ", color=" + colour + ", fontcolor=" + colour;
}

std::string_view trace_move_look() {
    return "penwidth=3, weight=8";
}

}  // namespace interleave
