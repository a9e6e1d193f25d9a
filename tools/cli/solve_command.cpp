// `interleave solve`: proves a level winnable or safe.
#include <nlohmann/json.hpp>

#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/program_report.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/solve_ranges.h"
#include "tools/cli/solve_sharing.h"

namespace interleave::cli {
namespace {

ExitCode report_solved(const SolutionReport& report, bool as_json, std::ostream& out) {
    log_warnings(report.machine->program().source, report.solution.warnings);
    const Expectation expected = report.machine->program().headers.expect;
    const ExitCode code = exit_code_for(report.solution.verdict, expected);
    if (as_json) {
        print_json(out, solution_json(report));
        return code;
    }
    print_solution(out, report);
    if (code == ExitCode::mismatch) {
        print_paragraph(out, expected == Expectation::safe
                                 ? "The level has `Expect: safe`, so the exit code is 1."
                                 : "The exit code is 1, since the level has no `Expect: safe`.");
    }
    return code;
}

ExitCode solve_program(const LoadedProgram& loaded, const Arguments& arguments, std::ostream& out) {
    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    const ProgramReport report{.loaded = &loaded,
                               .solution = program::solve(loaded.subject, options),
                               .minimize = options.minimize,
                               .shows_all_steps = arguments.has("all-steps")};
    control.clear_progress();
    log_warnings(*loaded.subject.image->files.front(), report.solution.warnings);
    const ExitCode code = exit_code_for(report.solution.verdict, loaded.headers().expect);
    if (arguments.has("json")) {
        print_json(out, solution_json(report));
        return code;
    }
    print_solution(out, report);
    if (code == ExitCode::mismatch && loaded.headers().expect == Expectation::winnable) {
        print_paragraph(out, "The exit code is 1, since its `Expect` is `winnable`.");
    }
    return code;
}

ExitCode run_solve(const Arguments& arguments, std::ostream& out) {
    if (asks_for_sharing(arguments)) {
        const std::string option = arguments.has("distributed") ? "--distributed" : "--checkpoint";
        refuse_other_engines(arguments, option);
        refuse_program(arguments.text("LEVEL"), option, "its search can't be saved, or shared among ranks");
        for (const Option& other : program_options().options) {
            if (arguments.has(other.name)) throw UsageError(option + " can't go with --" + other.name);
        }
        return solve_sharing(
            arguments, [&](const SolutionReport& report) { return report_solved(report, arguments.has("json"), out); });
    }
    if (has_range(overrides_from(arguments))) return solve_ranges(arguments, out);
    Loaded loaded = load_level_or_program(arguments);
    if (const auto* program = std::get_if<LoadedProgram>(&loaded)) return solve_program(*program, arguments, out);
    const Machine machine(std::get<Program>(std::move(loaded)));
    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    log_detail("searching the schedules of " + std::to_string(machine.thread_count()) + " threads");
    const SolutionReport report{.machine = &machine,
                                .solution = solve(machine, options),
                                .minimize = options.minimize,
                                .timeout = options.search.timeout};
    control.clear_progress();
    return report_solved(report, arguments.has("json"), out);
}

}  // namespace

Command solve_command() {
    return {
        .name = "solve",
        .summary = "prove a level or a C# program safe, or print the shortest way to break it",
        .description =
            "Explores every schedule of the level or the program. With a range, as in -D N=2..5, it solves each size "
            "and prints a "
            "table of verdicts. Exits with 0 if the verdict is what `Expect` says (for a program, by default, `safe`), "
            "1 if it is not, 2 for "
            "bad input, and 3 if a limit or a cut leaves it unknown.",
        .operands = {level_or_program_operand()},
        .groups = {{"Output", {json_option(), all_steps_option()}},
                   solver_options(),
                   override_options(),
                   program_options(),
                   limit_options(),
                   sharing_options()},
        .examples = {"solve Program.cs", "solve Tests.cs --with src --entry CacheTests.LoadsOnce",
                     "solve 4-confused-counter", "solve peterson-sequential --memory tso --minimize switches",
                     "solve mine.level -D N=2..5 --timeout 60"},
        .run = run_solve,
    };
}

}  // namespace interleave::cli
