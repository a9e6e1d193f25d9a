// `interleave hint`: the shortest win from the position that a trace reaches.
#include <nlohmann/json.hpp>

#include "tools/cli/commands.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/trace_input.h"

namespace interleave::cli {
namespace {

ExitCode run_hint(const Arguments& arguments, std::ostream& out) {
    require_separate_inputs(arguments, "after");
    const Machine machine(load_level(arguments));
    const TraceFile played =
        arguments.has("after") ? read_trace_file(machine, arguments.text("after")) : TraceFile(machine, "", "[]");
    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control.options());
    const auto answer = hint(machine, played.trace(), options);
    control.clear_progress();
    if (const auto* illegal = std::get_if<IllegalMove>(&answer)) throw played.error_for(*illegal);

    const SolutionReport report{.machine = &machine,
                                .solution = std::get<Solution>(answer),
                                .minimize = options.minimize,
                                .played = played.trace(),
                                .timeout = options.search.timeout};
    if (arguments.has("json")) {
        print_json(out, solution_json(report));
    } else {
        print_solution(out, report);
    }
    return exit_code_for(report.solution.verdict, Expectation::winnable);
}

}  // namespace

Command hint_command() {
    return {
        .name = "hint",
        .summary = "find the shortest win from the position that a trace reaches",
        .description =
            "Prints the moves that remain: none after a win. The verdict is `safe` when no win is left. Exits with 0 "
            "if there is a win, 1 if there is none, 2 for bad input, and 3 if that is unknown.",
        .operands = {level_operand()},
        .groups = {{"Position", {{"after", "TRACE", "the moves made so far, as a JSON file or - for standard input"}}},
                   {"Output", {json_option()}},
                   solver_options(),
                   override_options(),
                   limit_options()},
        .examples = {"hint 3-deadlocks --after moves.json"},
        .run = run_hint,
    };
}

}  // namespace interleave::cli
