// Solves a level for each combination of the values in -D's ranges.
#include "tools/cli/solve_ranges.h"
#include "tools/cli/program_report.h"
#include "tools/cli/program_trace.h"

#include <algorithm>
#include <charconv>
#include <iostream>
#include <nlohmann/json.hpp>

#include "src/io/terminal_text.h"
#include "src/language/unicode.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/solve_options.h"

namespace interleave::cli {
namespace {

constexpr std::size_t most_combinations = 10'000;
constexpr std::string_view range_sign = "..";

// A value for each constant that has a range, in the order of the command line.
using Combination = std::vector<std::pair<std::string, std::int64_t>>;

struct RangeRun {
    Combination values;
    Solution solution;
    ExitCode exit_code = ExitCode::success;
    bool is_of_program = false;
};

bool is_range(const std::pair<std::string, std::string>& constant) {
    return constant.second.find(range_sign) != std::string::npos && !constant.second.starts_with('"');
}

std::pair<int, int> range_ends(const std::string& name, std::string_view range) {
    const std::string given = "-D " + name + '=' + std::string(range);
    const auto whole_number = [&](std::string_view text) {
        text = without_blanks_around(text);
        int number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error == std::errc() && end == text.data() + text.size()) return number;
        throw UsageError(given + ": a range is two whole numbers, such as 2..5");
    };
    const std::size_t sign = range.find(range_sign);
    const std::pair ends(whole_number(range.substr(0, sign)), whole_number(range.substr(sign + range_sign.size())));
    if (ends.first > ends.second) throw UsageError(given + ": the range is empty; put the smaller number first");
    return ends;
}

std::vector<Combination> combinations_of(const Overrides& overrides) {
    std::vector<Combination> combinations(1);
    for (const auto& constant : overrides.constants) {
        if (!is_range(constant)) continue;
        const auto [first, last] = range_ends(constant.first, constant.second);
        std::vector<Combination> longer;
        for (const Combination& start : combinations) {
            for (std::int64_t value = first; value <= last; ++value) {
                if (longer.size() == most_combinations) {
                    throw UsageError("the ranges pass the limit of " + grouped(most_combinations) + " combinations");
                }
                longer.emplace_back(start).emplace_back(constant.first, value);
            }
        }
        combinations = std::move(longer);
    }
    return combinations;
}

std::string combination_text(const Combination& values) {
    std::string text;
    for (const auto& [name, value] : values) text += (text.empty() ? "" : ", ") + name + '=' + std::to_string(value);
    return text;
}

Loaded loaded_at(const std::vector<compiler::SourceFile>& sources, compiler::Options options,
                 const Combination& values) {
    std::erase_if(options.overrides.constants, is_range);
    for (const auto& [name, value] : values) options.overrides.constants.emplace_back(name, std::to_string(value));
    try {
        Loaded loaded = program::load(sources, options);
        if (const auto* level = std::get_if<Program>(&loaded)) std::ignore = Machine(*level);
        return loaded;
    } catch (const InputError&) {
        log_note("with " + combination_text(values) + ':');
        throw;
    }
}

// With `documents`, adds the run's JSON to them.
void log_warnings_at(const Combination& values, const Source& source, std::span<const Diagnostic> warnings) {
    if (!warnings.empty()) log_note("with " + combination_text(values) + ':');
    log_warnings(source, warnings);
}

RangeRun run_at(Loaded loaded, const Combination& values, const SolveOptions& options,
                nlohmann::ordered_json* documents) {
    const bool is_interrupted = InterruptGuard::is_interrupted();
    RangeRun run{values};
    nlohmann::ordered_json json;
    for (const auto& [name, value] : values) json["constants"][name] = value;
    if (const auto* program = std::get_if<LoadedProgram>(&loaded)) {
        const ProgramReport report{program, is_interrupted ? program::Solution{{.reason = Reason::interrupted}}
                                                           : program::solve(program->subject, options)};
        run.solution = skeleton_of(report.solution);
        run.exit_code = exit_code_for(run.solution.verdict, program->headers().expect);
        run.is_of_program = !program->is_level();
        log_warnings_at(values, *program->subject.image->files.front(), report.solution.warnings);
        if (documents != nullptr) json.update(solution_json(report));
    } else {
        const Machine machine(std::get<Program>(std::move(loaded)));
        run.solution = is_interrupted ? Solution{.reason = Reason::interrupted} : solve(machine, options);
        run.exit_code = exit_code_for(run.solution.verdict, machine.program().headers.expect);
        const SolutionReport report{&machine, run.solution, options.minimize};
        log_warnings_at(values, machine.program().source, run.solution.warnings);
        if (documents != nullptr) json.update(solution_json(report));
    }
    json.erase("format");
    if (documents != nullptr) documents->push_back(std::move(json));
    return run;
}

std::vector<std::string> range_row(const RangeRun& run) {
    const Solution& solution = run.solution;
    std::vector<std::string> row;
    for (const auto& [name, value] : run.values) row.push_back(std::to_string(value));
    const std::string reason = solution.reason ? " (" + std::string(name_of(*solution.reason)) + ')' : "";
    row.insert(row.end(),
               {(run.is_of_program && solution.win ? "bug" : std::string(name_of(solution.verdict))) + reason,
                solution.win ? std::string(name_of(*solution.win)) : "",
                solution.win ? grouped(solution.trace.moves.size()) : "", states_text(solution),
                duration_text(solution.seconds)});
    return row;
}

std::string range_summary(const std::vector<RangeRun>& runs) {
    const auto verdict = [](const RangeRun& run) { return run.solution.verdict; };
    const std::string prize = runs.front().is_of_program ? "bug" : "win";
    const auto first_win = std::ranges::find(runs, Verdict::winnable, verdict);
    if (first_win != runs.end()) return "The first " + prize + " is at " + combination_text(first_win->values) + '.';
    const auto unknown = std::ranges::find(runs, Verdict::unknown, verdict);
    if (unknown != runs.end())
        return "No " + prize + " was found, but " + combination_text(unknown->values) + " is unknown.";
    return "Safe at each of these sizes.";
}

void print_range_table(std::ostream& out, const std::vector<RangeRun>& runs) {
    std::vector<Table::Column> columns;
    for (const auto& [name, value] : runs.front().values) columns.push_back({name, true});
    columns.insert(columns.end(), {{"Verdict"},
                                   {runs.front().is_of_program ? "Kind" : "Win"},
                                   {"Moves", true},
                                   {"States", true},
                                   {"Time", true}});
    Table table(std::move(columns));
    for (const RangeRun& run : runs) table.add_row(range_row(run));
    table.print(out);
    print_paragraph(out, range_summary(runs));
}

// A verdict against `Expect` is certain, so it outranks an unknown one.
ExitCode range_exit_code(const std::vector<RangeRun>& runs) {
    for (const ExitCode code : {ExitCode::mismatch, ExitCode::unknown}) {
        if (std::ranges::find(runs, code, &RangeRun::exit_code) != runs.end()) return code;
    }
    return ExitCode::success;
}

}  // namespace

bool has_range(const Overrides& overrides) {
    return std::ranges::any_of(overrides.constants, is_range);
}

ExitCode solve_ranges(const Arguments& arguments, std::ostream& out) {
    const compiler::Options changes = compile_options_from(arguments);
    const std::vector<Combination> combinations = combinations_of(changes.overrides);
    const std::vector<compiler::SourceFile> sources = read_sources(arguments);
    // A size at which the level is bad input must not cost the searches before it.
    for (const Combination& values : combinations) std::ignore = loaded_at(sources, changes, values);
    std::cerr << warnings_in(loaded_at(sources, changes, combinations.front()));

    SearchControl control(arguments);
    const SolveOptions options = solve_options_from(arguments, control);
    std::vector<RangeRun> runs;
    auto documents = nlohmann::ordered_json::array();
    for (const Combination& values : combinations) {
        log_detail("solving " + combination_text(values));
        runs.push_back(
            run_at(loaded_at(sources, changes, values), values, options, arguments.has("json") ? &documents : nullptr));
        control.clear_progress();
        if (runs.back().solution.reason == Reason::interrupted) break;
    }
    if (arguments.has("json")) {
        print_json(out, {{"format", 1}, {"runs", documents}});
    } else {
        print_range_table(out, runs);
    }
    return range_exit_code(runs);
}

}  // namespace interleave::cli
