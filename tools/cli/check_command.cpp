// `interleave check`: holds levels and puzzles to what their headers say.
#include <algorithm>
#include <array>
#include <iostream>
#include <set>

#include "solver/check/record_par.h"
#include "solver/ctf/prove_puzzle.h"
#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/limits.h"
#include "tools/cli/check_report.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/level_files.h"

namespace interleave::cli {
namespace {

struct CheckSettings {
    CheckOptions options;
    bool is_strict = false;
    bool writes_par = false;
};

struct CheckJob {
    CheckedFile file;  // with only its path, or the error in reading it
    Input input;
    bool is_own_file = false;  // neither standard input nor a shipped level
};

CheckJob read_check_job(const std::string& path) {
    CheckJob job{.file = {.path = path}};
    try {
        job.input = read_level(path);
        job.is_own_file = job.input.name == path;
    } catch (const InputError& error) {
        job.file.error = error;
    }
    return job;
}

std::vector<CheckJob> read_check_jobs(const std::vector<std::string>& operands) {
    constexpr std::array<std::string_view, 2> extensions = {".level", ctf::puzzle_extension};
    std::vector<CheckJob> jobs;
    std::set<std::string> seen;
    for (const std::string& operand : operands) {
        try {
            for (const std::string& path :
                 is_folder(operand) ? files_under(operand, extensions) : std::vector{operand}) {
                if (seen.insert(path).second) jobs.push_back(read_check_job(path));
            }
        } catch (const InputError& error) {
            jobs.push_back({.file = {.path = operand, .error = error}});
        }
    }
    return jobs;
}

void check_puzzle_file(const CheckJob& job, const CheckSettings& settings, CheckedFile& file) {
    const auto proof = ctf::prove(ctf::read_puzzle(Source(job.input.name, job.input.bytes)), settings.options.search);
    Solution& solution = file.check.solution;
    solution = {.reason = proof.limit, .states = proof.states};
    if (!proof.limit) solution.verdict = proof.rounds ? Verdict::winnable : Verdict::safe;
    file.length = proof.rounds;
    file.check.problems = proof.problems;
}

void check_level_file(const CheckJob& job, const CheckSettings& settings, CheckedFile& file) {
    const Machine machine(load_program(job.input.name, job.input.bytes, settings.options.overrides));
    file.doubts = warnings_of(machine.program());
    file.check = check_level(machine, settings.options);
    file.par = machine.program().headers.par;
    if (file.check.difficulty) file.length = file.check.difficulty->length;
    const std::optional<int> par = file.check.par_to_record;
    if (!settings.writes_par || !par) return;

    if (!job.is_own_file) throw InputError("--write-par needs a file to write to, and this is none");
    const std::string changed = with_par(job.input.bytes, machine.program(), *par);
    const std::string on_disk = read_file(file.path, limits::file_bytes);
    if (on_disk != job.input.bytes && on_disk != changed) {
        throw InputError("the file changed while it was checked, so its par was not written");
    }
    write_file_atomically(file.path, changed);
    std::erase_if(file.check.problems, [](const std::string& problem) { return problem.starts_with("Par "); });
    file.par = par;
    file.par_was_written = true;
}

CheckedFile run_check_job(const CheckJob& job, const CheckSettings& settings) {
    CheckedFile file = job.file;
    if (file.error) return file;
    try {
        (has_extension(file.path, ctf::puzzle_extension) ? check_puzzle_file : check_level_file)(job, settings, file);
    } catch (const InputError& error) {
        return {.path = file.path, .error = error};
    }
    file.failures = file.check.problems;
    if (const std::optional<Reason> reason = file.check.solution.reason) {
        file.failures.push_back("the verdict is unknown: " + std::string(name_of(*reason)));
    }
    const std::size_t warnings = std::ranges::count(file.check.warnings, false, &Warning::is_intended);
    if (settings.is_strict && warnings > 0) {
        file.failures.push_back(counted(warnings, "warning") + " that Intended doesn't name");
    }
    return file;
}

ExitCode worst_of(std::span<const CheckedFile> files) {
    if (std::ranges::any_of(files, [](const CheckedFile& file) { return file.error.has_value(); })) {
        return ExitCode::bad_input;
    }
    const auto is_wrong = [](const CheckedFile& file) { return !file.is_ok() && !file.check.solution.reason; };
    if (std::ranges::any_of(files, is_wrong)) return ExitCode::mismatch;
    const bool is_settled = std::ranges::all_of(files, &CheckedFile::is_ok) && !InterruptGuard::is_interrupted();
    return is_settled ? ExitCode::success : ExitCode::unknown;
}

CheckSettings check_settings_from(const Arguments& arguments) {
    CheckSettings settings{.options = {.overrides = overrides_from(arguments)},
                           .is_strict = arguments.has("strict"),
                           .writes_par = arguments.has("write-par")};
    if (arguments.text("reduce") == "none") settings.options.reduce = Reduce::none;
    settings.options.measure_states = arguments.number("measure-states", 1).value_or(settings.options.measure_states);
    for (const Option& option : override_options().options) {
        if (!settings.writes_par || !arguments.has(option.name)) continue;
        throw UsageError("--write-par records the par of a level as it is written, so it can't go with --" +
                         option.name);
    }
    if (arguments.has("json") && arguments.text("junit") == "-") {
        throw UsageError("--json and --junit can't both write to standard output");
    }
    return settings;
}

ExitCode run_check(const Arguments& arguments, std::ostream& out) {
    const CheckSettings settings = check_settings_from(arguments);
    const std::vector<CheckJob> jobs = read_check_jobs(arguments.all("PATH"));
    SearchControl control(arguments);
    const bool prints_junit = arguments.text("junit") == "-";
    std::optional<AtomicFile> junit;
    if (arguments.has("junit") && !prints_junit) junit.emplace(arguments.text("junit"));

    std::vector<CheckedFile> files(jobs.size());
    run_on_all_cores(jobs.size(), control.options(), [&](std::size_t item, const SearchOptions& options) {
        CheckSettings own = settings;
        own.options.search = options;
        files[item] = run_check_job(jobs[item], own);
        const LevelCheck& check = files[item].check;
        const bool met_own_bound =
            check.measure_limit == Reason::states && own.options.measure_states <= options.max_states;
        return check.solution.reason || met_own_bound ? check.solution.reason : check.measure_limit;
    });
    control.clear_progress();

    if (prints_junit) {
        print_check_junit(out, files);
    } else {
        (arguments.has("json") ? print_check_json : print_check_table)(out, files);
    }
    print_check_errors(std::cerr, files);
    if (junit) {
        print_check_junit(junit->stream(), files);
        junit->commit();
    }
    return worst_of(files);
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .summary = "hold levels to their Expect and Par, warn of weak ones, and measure them",
        .description =
            "Solves each level and compares the result with its Expect and Par. Warns of what makes a poor puzzle "
            "or a hollow proof, and measures difficulty. A folder stands for all the .level and .puzzle files under "
            "it. Limits apply to each level by itself.",
        .operands = {{.name = "PATH",
                      .help = "a file, a folder, - for standard input, or the id of a shipped level",
                      .repeats = true,
                      .takes_level_id = true}},
        .groups = {{"Checking",
                    {{"strict", "", "fail on each warning that the level's Intended header doesn't name"},
                     {"write-par", "", "record each winnable level's par in its file, and change nothing else"},
                     {"measure-states", "N",
                      "skip the warnings and measures that need more states than this; by default, a million"},
                     {.name = "reduce", .help = "whether the search may skip states", .choices = {"auto", "none"}}}},
                   {"Output",
                    {json_option(),
                     {"junit", "FILE", "write JUnit XML to the file; - prints it instead of the table"}}},
                   override_options(),
                   limit_options()},
        .examples = {"check 4-confused-counter"},
        .run = run_check,
    };
}

}  // namespace interleave::cli
