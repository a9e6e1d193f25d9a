// `interleave outcomes`: every way in which a level can finish, and what it has then printed.
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/plan/outcomes.h"
#include "solver/program/outcomes.h"
#include "src/io/terminal_text.h"
#include "src/trace/trace_json.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/program_report.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/solve_options.h"
#include "tools/cli/trace_table.h"
#include "tools/cli/verdict_text.h"

namespace interleave::cli {
namespace {

// These two say all that differs between a level and a program.
struct LevelOutcomes {
    const Machine* machine;
    Outcomes found;

    [[nodiscard]] std::string heading() const { return machine->program().headers.title; }
    [[nodiscard]] const Rules& rules() const { return machine->rules(); }
    [[nodiscard]] std::string limit() const { return explain_limit(*found.reason, rules(), found.growth); }
    void add_limit(nlohmann::ordered_json& json) const {
        if (found.growth) json["grew"] = found.growth->what;
    }
    [[nodiscard]] nlohmann::ordered_json assumptions() const {
        return assumptions_json(rules(), found.bounds_staleness);
    }
    [[nodiscard]] nlohmann::ordered_json moves(const RunOutcome& outcome) const {
        return trace_json(*machine, outcome.trace);
    }
    void print_trace(std::ostream& out, const RunOutcome& outcome) const {
        print_trace_table(out, *machine, outcome.trace, 0, output_width());
    }
};

struct ProgramOutcomes {
    const LoadedProgram* loaded;
    program::Outcomes found;
    bool shows_all_steps;

    [[nodiscard]] std::string heading() const { return heading_of(*loaded); }
    [[nodiscard]] const Rules& rules() const { return loaded->subject.settings.rules; }
    [[nodiscard]] std::string limit() const { return explain_limit(*loaded, found); }
    void add_limit(nlohmann::ordered_json& json) const { json["cuts"] = cuts_json(*loaded, found); }
    [[nodiscard]] nlohmann::ordered_json assumptions() const { return assumptions_json(*loaded, rules(), found); }
    [[nodiscard]] nlohmann::ordered_json moves(const program::RunOutcome& outcome) const {
        return program_trace_json(loaded->subject, outcome.trace);
    }
    void print_trace(std::ostream& out, const program::RunOutcome& outcome) const {
        print_program_trace(out, loaded->subject, outcome.trace, {outcome.ending},
                            {.shows_all_steps = shows_all_steps});
    }
};

nlohmann::ordered_json outcomes_json(const auto& report) {
    const auto& found = report.found;
    nlohmann::ordered_json json = {{"format", 1}, {"complete", !found.reason}};
    if (found.reason) {
        json["reason"] = name_of(*found.reason);
        report.add_limit(json);
    }
    json["outcomes"] = nlohmann::ordered_json::array();
    for (const auto& outcome : found.all) {
        json["outcomes"].push_back(
            {{"ending", name_of_ending(outcome.ending)}, {"output", outcome.output}, {"trace", report.moves(outcome)}});
    }
    json["states"] = found.states;
    json["transitions"] = found.transitions;
    json["seconds"] = std::round(found.seconds * 1e6) / 1e6;
    json["assumptions"] = report.assumptions();
    return json;
}

void print_outcome(std::ostream& out, const auto& outcome) {
    out << name_of_ending(outcome.ending) << ", in " << counted(outcome.trace.moves.size(), "move")
        << (outcome.output.empty() ? ", with nothing printed.\n" : ":\n");
    for (const std::string& line : outcome.output) out << "    " << printable(line) << '\n';
}

void print_outcomes(std::ostream& out, const auto& report, bool shows_traces) {
    const auto& found = report.found;
    print_paragraph(out, report.heading());
    const std::string count = counted(found.all.size(), "outcome");
    if (found.reason) {
        print_paragraph(out, count + " so far. There may be more, since " + report.limit());
    } else {
        print_paragraph(out, found.all.empty() ? "No outcome: no run ever finishes." : count + ", and no other.");
    }
    out << '\n';
    for (const auto& outcome : found.all) {
        print_outcome(out, outcome);
        if (shows_traces) report.print_trace(out << '\n', outcome);
    }
    if (!shows_traces && !found.all.empty()) out << '\n';
    if (found.bounds_staleness) print_paragraph(out, staleness_text(report.rules()));
    print_paragraph(out, "Under " + std::string(name_of(report.rules().memory)) + " memory, the search met " +
                             counted(found.states, "state") + " in " + duration_text(found.seconds) + '.');
}

ExitCode run_outcomes(const Arguments& arguments, std::ostream& out) {
    refuse_other_engines(arguments, "`outcomes` lists every ending, so it");
    Loaded loaded = load_level_or_program(arguments);
    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    const auto print = [&](const auto& report) {
        control.clear_progress();
        if (arguments.has("json")) {
            print_json(out, outcomes_json(report));
        } else {
            print_outcomes(out, report, arguments.has("traces") || arguments.has("all-steps"));
        }
        return report.found.reason ? ExitCode::unknown : ExitCode::success;
    };
    if (auto* program = std::get_if<LoadedProgram>(&loaded)) {
        program->subject = program::subject_for_outcomes(program->subject);
        return print(
            ProgramOutcomes{program, program::outcomes_of(program->subject, options), arguments.has("all-steps")});
    }
    const Machine machine = machine_for_outcomes(std::get<Program>(std::move(loaded)));
    return print(LevelOutcomes{&machine, outcomes_of(machine, options)});
}

}  // namespace

Command outcomes_command() {
    return {
        .name = "outcomes",
        .summary = "list every way in which a level or a program can finish, and what it prints",
        .description =
            "Each distinct ending and output is listed once, with a shortest trace. A run ends, or stops at a failure, "
            "an exception, an unsafe call or a deadlock, whatever the level's goal. Exits with 0 if the list is "
            "complete, 2 for bad input, and 3 after a limit or a cut.",
        .operands = {level_or_program_operand()},
        .groups =
            {{"Output",
              {json_option(), {"traces", "", "show each outcome's trace; --json always does"}, all_steps_option()}},
             solver_options(),
             override_options(),
             program_options(),
             limit_options()},
        .examples = {"outcomes mine.level", "outcomes mine.level --memory relaxed --traces"},
        .run = run_outcomes,
    };
}

}  // namespace interleave::cli
