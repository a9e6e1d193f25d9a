#include "tools/cli/program_trace.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/program/loop_watch.h"
#include "solver/program/program_space.h"
#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/trace_table.h"

namespace interleave::cli {
namespace {

constexpr std::size_t longest_program_line = 120;

std::string code_at(const narrate::SourceLine& line) {
    return clipped(printable(line.text()), longest_program_line);
}

std::vector<Cells> cells_of(const std::vector<narrate::Row>& rows, const Source& own_file) {
    std::vector<Cells> cells = {{"Move", "Thread", "Line", "What happens"}};
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const narrate::Row& row = rows[at];
        const bool is_same_move = at > 0 && rows[at - 1].move == row.move;
        const std::string place = row.line.source == &own_file ? std::to_string(row.line.line) : row.line.label();
        cells.push_back({is_same_move ? "" : std::to_string(row.move + 1), clipped(printable(row.thread), 40),
                         row.line ? printable(place) + ": " + code_at(row.line) : "", printable(row.what_happens())});
    }
    return cells;
}

void print_stacks(std::ostream& out, const std::vector<narrate::Stack>& stacks) {
    for (const narrate::Stack& stack : stacks) {
        print_paragraph(out, stack.heading);
        for (const narrate::Frame& frame : stack.frames) {
            out << clipped(printable("    " + frame.text()), output_width()) << '\n';
        }
    }
    if (!stacks.empty()) out << '\n';
}

runtime::MoveKind kind_in_programs(const TraceFile& file, std::size_t index) {
    using Kind = runtime::MoveKind;
    for (const Kind kind : {Kind::step, Kind::wake, Kind::write_through, Kind::hoist}) {
        if (program::kind_in_levels(kind) == file.trace().moves[index].kind) return kind;
    }
    throw file.error_for({index, "a program has no swap"});
}

// Several variables may have one name, so it is looked for among the moves that can be made.
void find_variables(const TraceFile& file, const program::Subject& subject, program::Trace& trace) {
    const auto machine = program::machine_for(subject);
    runtime::Playback playback(*machine);
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        runtime::Move move = trace.moves[index];
        const std::vector<int> serials = playback.serials();
        move.thread = static_cast<int>(std::ranges::find(serials, move.thread) - serials.begin());
        const std::string& name = file.variable_name(index);
        if (move.kind == runtime::MoveKind::hoist || move.kind == runtime::MoveKind::write_through) {
            for (const runtime::Successor& each : playback.expand().successors) {
                runtime::Move meant = move;
                meant.variable = each.move.variable;
                if (meant == each.move && (name.empty() || machine->name_of(meant.variable) == name)) {
                    trace.moves[index].variable = move.variable = meant.variable;
                    break;
                }
            }
        }
        const std::optional<runtime::Story> story = playback.play(move);
        if (!story || story->successor.result != runtime::Result::continues) return;
    }
}

}  // namespace

nlohmann::ordered_json program_trace_json(const program::Subject& subject, const program::Trace& trace,
                                          TraceShape shape) {
    constexpr std::size_t text_bytes = 1'200;
    auto moves = nlohmann::ordered_json::array();
    if (shape.first >= trace.moves.size()) return moves;
    const auto machine = program::machine_for(subject);
    shape.loop = trace.loop;
    const std::vector<Fold> folds = shape.folds(trace.moves, text_bytes);
    const narrate::Film film = narrate::film_of(*machine, trace.moves, folds);
    const std::vector<narrate::SourceLine> lines = narrate::lines_of(film);
    FoldWalk walk(folds);
    for (std::size_t story = 0; story < film.moves.size(); ++story) {
        const std::size_t index = film.moves[story];
        if (index < shape.first || walk.hiding(index) != nullptr) continue;
        const runtime::Move& move = trace.moves[index];
        nlohmann::ordered_json json = {{"move", name_of(program::kind_in_levels(move.kind))}, {"thread", move.thread}};
        if (!move.choice.empty()) json["choice"] = move.choice;
        if (move.stale != 0) json["stale"] = move.stale;
        if (move.variable != runtime::Site::none) json["variable"] = machine->name_of(move.variable);
        if (move.position != 0) json["position"] = move.position;
        json["file"] = lines[story].file();
        json["line"] = lines[story].line;
        json["text"] = lines[story].text();
        if (const Fold* next = walk.hiding(index + 1)) add_fold(json, *next);
        moves.push_back(std::move(json));
    }
    return moves;
}

void print_program_trace(std::ostream& out, const program::Subject& subject, const program::Trace& trace,
                         const narrate::Ending& ending, narrate::RowOptions options) {
    options.loop = trace.loop;
    const auto machine = program::machine_for(subject);
    // The table folds rows by itself, but each row is made from a story, which is large.
    constexpr std::size_t margin = 500;
    std::vector<Fold> folds;
    if (!options.shows_all_steps) folds = folds_in(std::span(trace.moves), {options.first, trace.loop, margin});
    const narrate::Narrative narrative =
        narrate::narrative_of(narrate::film_of(*machine, trace.moves, folds), ending, options);
    std::optional<std::size_t> lead_in;
    if (trace.loop) {
        lead_in =
            std::ranges::count_if(narrative.rows, [&](const narrate::Row& row) { return row.move < *trace.loop; });
    }
    print_trace_rows(out, cells_of(narrative.rows, *subject.image->files.front()), lead_in, output_width());
    for (const std::string& paragraph : narrative.conclusion) print_paragraph(out, paragraph);
    if (!narrative.conclusion.empty()) out << '\n';
    print_stacks(out, narrative.stacks);
}

program::Trace program_trace_in(const TraceFile& file, const program::Subject& subject) {
    program::Trace trace{.loop = file.trace().loop};
    bool has_variables = false;
    for (const Move& move : file.trace().moves) {
        has_variables |= move.kind == MoveKind::hoist || move.kind == MoveKind::write_through;
        trace.moves.push_back({.kind = kind_in_programs(file, trace.moves.size()),
                               .thread = static_cast<int>(move.thread),
                               .choice = move.choice,
                               .stale = move.stale,
                               .position = move.position});
    }
    if (has_variables) find_variables(file, subject, trace);
    return trace;
}

Trace skeleton_of(const program::Trace& trace) {
    Trace skeleton{.loop = trace.loop};
    for (const runtime::Move& move : trace.moves) {
        skeleton.moves.push_back({.kind = program::kind_in_levels(move.kind), .thread = ThreadId{move.thread}});
    }
    return skeleton;
}

Solution skeleton_of(const program::Solution& solution) {
    return {.verdict = solution.verdict,
            .win = solution.win,
            .reason = solution.reason,
            .optimal = solution.optimal,
            .trace = skeleton_of(solution.trace),
            .states = solution.states,
            .transitions = solution.transitions,
            .seconds = solution.seconds,
            .reductions = solution.reductions,
            .stopped_by = solution.stopped_by,
            .bounds_staleness = solution.bounds_staleness,
            .engine = solution.engine};
}

}  // namespace interleave::cli
