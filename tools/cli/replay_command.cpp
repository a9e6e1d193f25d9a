// `interleave replay`: runs a trace through the rules and says how it ends.
#include <nlohmann/json.hpp>
#include <ostream>

#include "src/describe/describe.h"
#include "src/io/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/program_report.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/trace_input.h"
#include "tools/cli/trace_table.h"
#include "tools/cli/verdict_text.h"

namespace interleave::cli {
namespace {

nlohmann::ordered_json replay_json(const Trace& trace, const auto& judged) {
    const auto& end = judged.replay;
    nlohmann::ordered_json json = {{"format", 1},
                                   {"outcome", name_of(end.outcome)},
                                   {"win", end.win ? nlohmann::ordered_json(name_of(*end.win)) : nullptr},
                                   {"length", trace.moves.size()},
                                   {"switches", count_switches(trace.moves)}};
    if (judged.limit) json["reason"] = name_of(*judged.limit);
    if (!end.loop_fault.empty()) json["loop_fault"] = end.loop_fault;
    return json;
}

std::string explain_outcome(const Machine& machine, const Replay& end) {
    if (end.outcome == Outcome::won) return explain_win(machine, end);
    if (end.outcome == Outcome::open) return "Nothing is won yet, and moves remain.";
    if (!end.program_ended || !end.last) return "No move remains, and nothing is won.";
    return "The program has ended with no win: " + end.last->cause + '.';
}

void print_outcome_line(std::ostream& out, std::string_view outcome, std::optional<WinKind> win, std::size_t moves) {
    out << outcome << ": " << (win ? std::string(name_of(*win)) + " in " : "after ") << counted(moves, "move")
        << ".\n\n";
}

void print_doubts(std::ostream& out, const auto& judged, const Rules& rules) {
    const std::string& fault = judged.replay.loop_fault;
    const std::string prize = rules.goals.has(WinKind::property) ? "win" : "starvation";
    if (!fault.empty()) print_paragraph(out, "The loop is no " + prize + ": " + fault + '.');
    if (judged.limit) {
        print_paragraph(out, "Whether a thread is stuck is unknown: " + explain_limit(*judged.limit, rules));
    }
}

void print_replay(std::ostream& out, const Machine& machine, const Trace& trace, const JudgedTrace& judged,
                  std::optional<double> timeout) {
    const Replay& end = judged.replay;
    print_paragraph(out, machine.program().headers.title);
    print_outcome_line(out, name_of(end.outcome), end.win, trace.moves.size());
    print_trace_table(out, machine, trace, 0, output_width(), timeout);
    print_paragraph(out, explain_outcome(machine, end));
    print_doubts(out, judged, machine.rules());
}

void print_replay(std::ostream& out, const LoadedProgram& loaded, const program::Trace& trace,
                  const program::JudgedTrace& judged, bool shows_all_steps) {
    const program::Replay& end = judged.replay;
    const bool speaks_of_wins = loaded.is_level();
    const std::string_view no_bug = end.outcome == Outcome::lost ? "ended" : "open";
    print_paragraph(out, heading_of(loaded));
    print_outcome_line(out,
                       speaks_of_wins ? name_of(end.outcome)
                       : end.win      ? "bug"
                                      : no_bug,
                       end.win, trace.moves.size());
    print_program_trace(out, loaded.subject, trace, {end.win, end.victim, end.breach.why},
                        {.shows_all_steps = shows_all_steps});
    const std::string prize = speaks_of_wins ? "win" : "bug";
    if (end.outcome == Outcome::open) print_paragraph(out, "There is no " + prize + " yet, and moves remain.");
    if (end.outcome == Outcome::lost) print_paragraph(out, "No move remains, and there was no " + prize + '.');
    print_doubts(out, judged, loaded.subject.settings.rules);
}

ExitCode exit_code_for_replay(const auto& judged) {
    if (judged.replay.outcome == Outcome::won) return ExitCode::success;
    return judged.limit ? ExitCode::unknown : ExitCode::mismatch;
}

ExitCode replay_program(const LoadedProgram& loaded, const Arguments& arguments, std::ostream& out) {
    const TraceFile file = read_trace_file(arguments.text("TRACE"));
    const program::Trace trace = program_trace_in(file, loaded.subject);
    SearchControl control(arguments);
    const auto answer = program::judge_trace(loaded.subject, trace, solve_options_from(arguments, control).search);
    control.clear_progress();
    if (const auto* illegal = std::get_if<IllegalMove>(&answer)) throw file.error_for(*illegal);

    const auto& judged = std::get<program::JudgedTrace>(answer);
    if (arguments.has("json")) {
        print_json(out, replay_json(file.trace(), judged));
    } else {
        print_replay(out, loaded, trace, judged, arguments.has("all-steps"));
    }
    return exit_code_for_replay(judged);
}

ExitCode run_replay(const Arguments& arguments, std::ostream& out) {
    require_separate_inputs(arguments, "TRACE");
    Loaded loaded = load_level_or_program(arguments);
    if (const auto* program = std::get_if<LoadedProgram>(&loaded)) return replay_program(*program, arguments, out);
    const Machine machine(std::get<Program>(std::move(loaded)));
    const TraceFile file = read_trace_file(machine, arguments.text("TRACE"));
    SearchControl control(arguments);
    const auto answer = judge_trace(machine, file.trace(), solve_options_from(arguments, control).search);
    control.clear_progress();
    if (const auto* illegal = std::get_if<IllegalMove>(&answer)) throw file.error_for(*illegal);

    const auto& judged = std::get<JudgedTrace>(answer);
    if (arguments.has("json")) {
        print_json(out, replay_json(file.trace(), judged));
    } else {
        print_replay(out, machine, file.trace(), judged, arguments.seconds("timeout"));
    }
    return exit_code_for_replay(judged);
}

// So that a script can hand `replay` the very options that it gave `solve`.
OptionGroup ignored_solver_options() {
    OptionGroup group = solver_options();
    for (Option& option : group.options) option.help = "accepted as in `solve`; the outcome does not depend on it";
    return group;
}

}  // namespace

Command replay_command() {
    return {
        .name = "replay",
        .summary = "run a trace through the rules and say how it ends",
        .description =
            "The outcome is won, lost (the program has ended or no move remains) or open. Only the goal `stuck` needs "
            "a search. Exits with 0 for a win, 1 for no win, 2 for bad input such as an illegal move, and 3 if a limit "
            "ends that search.",
        .operands = {level_or_program_operand(),
                     {"TRACE", "what `solve --json` prints, or just its list of moves; - for standard input"}},
        .groups = {{"Output", {json_option(), all_steps_option()}},
                   override_options(),
                   program_options(),
                   limit_options(),
                   ignored_solver_options()},
        .examples = {"replay 3-deadlocks win.json"},
        .run = run_replay,
    };
}

}  // namespace interleave::cli
