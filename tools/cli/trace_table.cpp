// Lays a trace out side by side while the threads' columns stay readable, and in narrow lanes when they don't.
#include "tools/cli/trace_table.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <ostream>
#include <ranges>
#include <set>
#include <string>
#include <vector>

#include "src/describe/describe.h"
#include "src/io/terminal_text.h"
#include "src/machine/retell.h"

namespace interleave::cli {
namespace {

constexpr std::size_t narrowest_text_column = 24;
constexpr std::size_t longest_statement = 160;
constexpr std::size_t most_changes = 16;
constexpr std::string_view column_gap = " | ";

struct ToldMove {
    std::size_t number = 0;  // counts from 1
    int thread = 0;
    std::string statement;
    std::string changes;
    bool is_fold = false;

    [[nodiscard]] std::string label() const { return is_fold ? "..." : std::to_string(number); }
};

// The first row is the heading.
struct Grid {
    std::vector<Cells> rows;
    std::vector<std::size_t> widths;
    bool fits = false;
};

// An `atomic` block of several lines shows the statements that it ran.
std::string code_text(const Source& source, const MoveReport& report, int line) {
    std::string text(source.trimmed_line(line).substr(0, 1024));
    const Span own_line = source.line_span(line);
    std::string inside;
    for (const Span statement : report.begun) {
        const bool is_elsewhere = statement.begin < own_line.begin || statement.begin > own_line.end;
        if (is_elsewhere && inside.size() < longest_statement) inside += " " + excerpt(source, statement);
    }
    if (inside.empty()) return text;
    return text + (text.ends_with('{') ? "" : " {") + inside + " }";
}

std::string statement_text(const Source& source, const Transition& transition) {
    if (transition.move.kind == MoveKind::write_through) return "(write-through)";
    const int line = source.position(transition.report.statement.begin).line;
    std::string text = std::to_string(line) + ": " + printable(code_text(source, transition.report, line));
    if (transition.move.kind != MoveKind::step) text = "(" + std::string(name_of(transition.move.kind)) + ") " + text;
    return clipped(text, longest_statement);
}

std::string changes_text(const std::vector<std::string>& changes) {
    std::string text;
    for (std::size_t at = 0; at < std::min(changes.size(), most_changes); ++at) {
        text += (at == 0 ? "" : "; ") + clipped(printable(changes[at]), longest_statement);
    }
    if (changes.size() > most_changes) text += "; and " + grouped(changes.size() - most_changes) + " more";
    return text;
}

std::string fold_text(const Fold& fold) {
    if (fold.period == 1) return "(" + grouped(fold.size()) + " more moves of this thread)";
    return "(" + grouped(fold.size()) + " more moves, with turns as in the last " + std::to_string(fold.period) + ")";
}

struct Telling {
    std::vector<ToldMove> moves;
    std::size_t untold = 0;  // at the end, for lack of time
};

Telling tell_moves(const Machine& machine, const Trace& trace, std::size_t first, std::optional<double> timeout) {
    constexpr std::size_t comfortable_moves = 200;
    const auto start = std::chrono::steady_clock::now();
    const auto is_late = [&] {
        return timeout &&
               std::chrono::steady_clock::now() - start > std::chrono::duration<double>(std::max(*timeout, 1.0));
    };
    std::vector<Fold> folds;
    if (trace.moves.size() - first > comfortable_moves) folds = folds_in(std::span(trace.moves), {first, trace.loop});
    Telling telling{.untold = trace.moves.size() - first};
    retell(machine, trace.moves, first, folds, [&](std::size_t index, const Transition& transition, const Fold* next) {
        if (is_late()) return;
        const int thread = transition.move.thread;
        telling.moves.push_back({index + 1, thread, statement_text(machine.program().source, transition),
                                 changes_text(describe_changes(machine, transition))});
        if (next != nullptr) telling.moves.push_back({index + 2, thread, fold_text(*next), "", true});
        telling.untold = trace.moves.size() - (next != nullptr ? next->end() : index + 1);
    });
    return telling;
}

// Takes cells from the widest columns until the rows fit, or a column would be hard to read or would break a name.
Grid fitted_grid(std::vector<Cells> rows, std::size_t width) {
    std::vector<std::size_t> widths(rows.front().size(), 1);
    std::vector<std::size_t> least(widths.size(), narrowest_text_column);
    for (const Cells& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at) {
            widths[at] = std::max(widths[at], cell_count(row[at]));
            if (row[at].size() > least[at])
                least[at] = std::max(least[at], longest_name(row[at].substr(0, row[at].find("//"))));
        }
    }
    std::size_t total = std::accumulate(widths.begin(), widths.end(), (widths.size() - 1) * column_gap.size());
    for (; total > width; --total) {
        const auto spare_width = [&](std::size_t at) { return widths[at] > least[at] ? widths[at] : 0; };
        const std::size_t widest = std::ranges::max(std::views::iota(std::size_t{0}, widths.size()), {}, spare_width);
        if (spare_width(widest) == 0) break;
        --widths[widest];
    }
    return {std::move(rows), std::move(widths), total <= width};
}

std::string thread_heading(const Machine& machine, int thread) {
    return printable(machine.program().threads[thread].name);
}

std::vector<Cells> side_by_side(const Machine& machine, const std::vector<ToldMove>& moves,
                                const std::set<int>& threads) {
    std::vector<Cells> rows = {{"#"}};
    for (const int thread : threads) rows.back().push_back(thread_heading(machine, thread));
    rows.back().emplace_back("What changed");
    for (const ToldMove& move : moves) {
        Cells& row = rows.emplace_back(Cells{move.label()});
        for (const int thread : threads) row.push_back(thread == move.thread ? move.statement : "");
        row.push_back(move.changes);
    }
    return rows;
}

// Each of `lanes` gets one character, where a mark shows who moves.
std::vector<Cells> one_under_another(const Machine& machine, const std::vector<ToldMove>& moves,
                                     const std::set<int>& lanes) {
    std::vector<Cells> rows = {{"#", "Thread", "Line", "What changed"}};
    for (const ToldMove& move : moves) {
        std::string thread;
        for (const int lane : lanes) thread += lane == move.thread ? '*' : '.';
        thread += (lanes.empty() ? "" : " ") + thread_heading(machine, move.thread);
        rows.push_back({move.label(), thread, move.statement, move.changes});
    }
    return rows;
}

Grid best_grid(const Machine& machine, const std::vector<ToldMove>& moves, std::size_t width) {
    std::set<int> all;
    std::set<int> moving;
    for (const ThreadId thread : machine.threads()) all.insert(thread);
    for (const ToldMove& move : moves) moving.insert(move.thread);
    for (const std::set<int>& threads : {all, moving}) {
        if (threads.size() * column_gap.size() > width) continue;
        if (Grid grid = fitted_grid(side_by_side(machine, moves, threads), width); grid.fits) return grid;
    }
    if (moving.size() <= narrowest_text_column / 2) {
        if (Grid grid = fitted_grid(one_under_another(machine, moves, moving), width); grid.fits) return grid;
    }
    return fitted_grid(one_under_another(machine, moves, {}), width);
}

void print_grid_row(std::ostream& out, const Cells& row, const std::vector<std::size_t>& widths) {
    std::vector<Cells> lines(row.size());
    std::ranges::transform(row, widths, lines.begin(), wrapped);
    lines[0] = {std::string(widths[0] - row[0].size(), ' ') + row[0]};
    const std::size_t height = std::ranges::max_element(lines, {}, &Cells::size)->size();
    for (std::size_t line = 0; line < height; ++line) {
        std::string text;
        for (std::size_t at = 0; at < row.size(); ++at) {
            if (at > 0) text += column_gap;
            text += padded(line < lines[at].size() ? lines[at][line] : "", widths[at]);
        }
        out << text.erase(text.find_last_not_of(' ') + 1) << '\n';
    }
}

void print_grid_rule(std::ostream& out, const std::vector<std::size_t>& widths) {
    for (std::size_t at = 0; at < widths.size(); ++at) out << (at == 0 ? "" : "-+-") << std::string(widths[at], '-');
    out << '\n';
}

void print_grid_part(std::ostream& out, const Grid& grid, std::size_t begin, std::size_t end) {
    print_grid_row(out, grid.rows.front(), grid.widths);
    print_grid_rule(out, grid.widths);
    for (std::size_t move = begin; move < end; ++move) print_grid_row(out, grid.rows[move + 1], grid.widths);
    out << '\n';
}

void print_grid(std::ostream& out, const Grid& grid, std::optional<std::size_t> loop, bool is_loop_empty) {
    const std::size_t count = grid.rows.size() - 1;
    const std::size_t lead_in = std::min(loop.value_or(count), count);
    if (lead_in > 0) {
        if (loop) out << "Lead-in:\n";
        print_grid_part(out, grid, 0, lead_in);
    }
    if (lead_in < count) {
        out << "Loop, repeated for ever:\n";
        print_grid_part(out, grid, lead_in, count);
    } else if (is_loop_empty) {
        out << "Loop: empty. No thread need ever move again.\n\n";
    }
}

}  // namespace

void print_trace_rows(std::ostream& out, std::vector<Cells> rows, std::optional<std::size_t> loop, std::size_t width) {
    const bool is_loop_empty = loop == rows.size() - 1;
    print_grid(out, fitted_grid(std::move(rows), width), loop, is_loop_empty);
}

void print_trace_table(std::ostream& out, const Machine& machine, const Trace& trace, std::size_t first,
                       std::size_t width, std::optional<double> timeout) {
    const auto [moves, untold] = tell_moves(machine, trace, first, timeout);
    std::optional<std::size_t> lead_in;
    if (trace.loop)
        lead_in = std::ranges::count_if(moves, [&](const ToldMove& move) { return move.number <= *trace.loop; });
    print_grid(out, best_grid(machine, moves, width), lead_in, trace.loop == trace.moves.size());
    if (untold > 0)
        out << "Time is up, so the table leaves out the last " << counted(untold, "move")
            << ". --json has them all.\n\n";
}

}  // namespace interleave::cli
