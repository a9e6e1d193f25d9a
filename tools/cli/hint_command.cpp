// `interleave hint`: the shortest win from the position that a trace reaches.
#include <nlohmann/json.hpp>

#include "tools/cli/commands.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/program_report.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/trace_input.h"

namespace interleave::cli {
namespace {

template <class Report>
ExitCode report_hint(const Report& report, const Arguments& arguments, std::ostream& out) {
    if (arguments.has("json")) {
        print_json(out, solution_json(report));
    } else {
        print_solution(out, report);
    }
    return exit_code_for(report.solution.verdict, Expectation::winnable);
}

ExitCode hint_in_program(const LoadedProgram& loaded, const Arguments& arguments, std::ostream& out) {
    const TraceFile file = arguments.has("after") ? read_trace_file(arguments.text("after")) : TraceFile("", "[]");
    const program::Trace played = program_trace_in(file, loaded.subject);
    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    const auto answer = program::hint(loaded.subject, played, options);
    control.clear_progress();
    if (const auto* illegal = std::get_if<IllegalMove>(&answer)) throw file.error_for(*illegal);
    return report_hint(ProgramReport{&loaded, std::get<program::Solution>(answer), options.minimize, played,
                                     arguments.has("all-steps")},
                       arguments, out);
}

ExitCode run_hint(const Arguments& arguments, std::ostream& out) {
    require_separate_inputs(arguments, "after");
    Loaded loaded = load_level_or_program(arguments);
    if (const auto* program = std::get_if<LoadedProgram>(&loaded)) return hint_in_program(*program, arguments, out);
    const Machine machine(std::get<Program>(std::move(loaded)));
    const TraceFile played =
        arguments.has("after") ? read_trace_file(machine, arguments.text("after")) : TraceFile(machine, "", "[]");
    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    const auto answer = hint(machine, played.trace(), options);
    control.clear_progress();
    if (const auto* illegal = std::get_if<IllegalMove>(&answer)) throw played.error_for(*illegal);

    const SolutionReport report{.machine = &machine,
                                .solution = std::get<Solution>(answer),
                                .minimize = options.minimize,
                                .played = played.trace(),
                                .timeout = options.search.timeout};
    return report_hint(report, arguments, out);
}

}  // namespace

Command hint_command() {
    return {
        .name = "hint",
        .summary = "find the shortest win from the position that a trace reaches",
        .description =
            "Prints the moves that remain: none after a win. The verdict is `safe` when no win is left. Exits with 0 "
            "if there is a win, 1 if there is none, 2 for bad input, and 3 if that is unknown.",
        .operands = {level_or_program_operand()},
        .groups = {{"Position", {{"after", "TRACE", "the moves made so far, as a JSON file or - for standard input"}}},
                   {"Output", {json_option(), all_steps_option()}},
                   solver_options(),
                   override_options(),
                   program_options(),
                   limit_options()},
        .examples = {"hint 3-deadlocks --after moves.json"},
        .run = run_hint,
    };
}

}  // namespace interleave::cli
