// `interleave outcomes`: every way in which a level can finish, and what it has then printed.
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/plan/outcomes.h"
#include "src/io/terminal_text.h"
#include "src/trace/trace_json.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/trace_table.h"
#include "tools/cli/verdict_text.h"

namespace interleave::cli {
namespace {

nlohmann::ordered_json outcomes_json(const Machine& machine, const Outcomes& found) {
    nlohmann::ordered_json json = {{"format", 1}, {"complete", !found.reason}};
    if (found.reason) json["reason"] = name_of(*found.reason);
    if (found.growth) json["grew"] = found.growth->what;
    json["outcomes"] = nlohmann::ordered_json::array();
    for (const RunOutcome& outcome : found.all) {
        json["outcomes"].push_back({{"ending", name_of_ending(outcome.ending)},
                                    {"output", outcome.output},
                                    {"trace", trace_json(machine, outcome.trace.moves)}});
    }
    json["states"] = found.states;
    json["transitions"] = found.transitions;
    json["seconds"] = std::round(found.seconds * 1e6) / 1e6;
    json["assumptions"] = assumptions_json(machine.rules(), found.bounds_staleness);
    return json;
}

void print_outcome(std::ostream& out, const RunOutcome& outcome) {
    out << name_of_ending(outcome.ending) << ", in " << counted(outcome.trace.moves.size(), "move")
        << (outcome.output.empty() ? ", with nothing printed.\n" : ":\n");
    for (const std::string& line : outcome.output) out << "    " << printable(line) << '\n';
}

void print_outcomes(std::ostream& out, const Machine& machine, const Outcomes& found, bool shows_traces) {
    print_paragraph(out, machine.program().headers.title);
    const std::string count = counted(found.all.size(), "outcome");
    if (found.reason) {
        print_paragraph(out, count + " so far. There may be more, since " +
                                 explain_limit(*found.reason, machine.rules(), found.growth));
    } else {
        print_paragraph(out, found.all.empty() ? "No outcome: no run ever finishes." : count + ", and no other.");
    }
    out << '\n';
    for (const RunOutcome& outcome : found.all) {
        print_outcome(out, outcome);
        if (shows_traces) print_trace_table(out << '\n', machine, outcome.trace, 0, output_width());
    }
    if (!shows_traces && !found.all.empty()) out << '\n';
    if (found.bounds_staleness) print_paragraph(out, staleness_text(machine.rules()));
    print_paragraph(out, "Under " + std::string(name_of(machine.rules().memory)) + " memory, the search met " +
                             counted(found.states, "state") + " in " + duration_text(found.seconds) + '.');
}

ExitCode run_outcomes(const Arguments& arguments, std::ostream& out) {
    const Machine machine = machine_for_outcomes(load_level(arguments));
    SearchControl control(arguments);
    const Outcomes found = outcomes_of(machine, solve_options_from(arguments, control.options()));
    control.clear_progress();
    if (arguments.has("json")) {
        print_json(out, outcomes_json(machine, found));
    } else {
        print_outcomes(out, machine, found, arguments.has("traces"));
    }
    return found.reason ? ExitCode::unknown : ExitCode::success;
}

}  // namespace

Command outcomes_command() {
    return {
        .name = "outcomes",
        .summary = "list every way in which a level can finish, and what it prints",
        .description =
            "Each distinct ending and output is listed once, with a shortest trace. A run ends, or stops at a failure, "
            "an exception, an unsafe call or a deadlock, whatever the level's goal. Exits with 0 if the list is "
            "complete, 2 for bad input, and 3 after a limit or a cut.",
        .operands = {level_operand()},
        .groups = {{"Output", {json_option(), {"traces", "", "show each outcome's trace; --json always does"}}},
                   solver_options(),
                   override_options(),
                   limit_options()},
        .examples = {"outcomes mine.level", "outcomes mine.level --memory relaxed --traces"},
        .run = run_outcomes,
    };
}

}  // namespace interleave::cli
