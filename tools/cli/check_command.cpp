// `interleave check`: holds levels and puzzles to what their headers say.
#include <algorithm>
#include <iostream>
#include <set>

#include "solver/check/check_program.h"
#include "solver/check/record_par.h"
#include "solver/check/study.h"
#include "solver/ctf/prove_puzzle.h"
#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/limits.h"
#include "tools/cli/check_programs.h"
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
    compiler::ProgramOverrides overrides;
    bool is_strict = false;
    bool writes_par = false;
};

struct CheckJob {
    CheckedFile file;  // with only its path, or the error in reading it
    Input input;
    bool is_own_file = false;  // neither standard input nor a shipped level
    std::optional<LoadedProgram> loaded;
};

CheckJob read_check_job(const std::string& path) {
    CheckJob job{.file = {.path = path}};
    try {
        job.input = read_level(path);
        job.is_own_file = job.input.name == path;
    } catch (const InputError& error) {
        job.file.fail_with(error);
    }
    return job;
}

std::vector<std::string> levels_under(const std::string& folder) {
    return files_where(folder, [](const std::string& path) {
        return has_extension(path, ".level") || has_extension(path, ctf::puzzle_extension);
    });
}

std::vector<CheckJob> jobs_in_operand(const std::string& operand, const Arguments& arguments) {
    std::vector<CheckJob> jobs;
    std::vector<ProgramJob> programs;
    if (is_folder(operand)) {
        for (const std::string& path : levels_under(operand)) jobs.push_back(read_check_job(path));
        programs = jobs_in_project(program_files_under(operand), arguments);
    } else if (is_program_path(operand)) {
        programs = jobs_in_program(operand, arguments);
    } else {
        jobs.push_back(read_check_job(operand));
    }
    for (ProgramJob& job : programs) {
        if (job.loaded && is_for_players(*job.loaded) && !arguments.has("with") && !arguments.has("entry")) {
            jobs.push_back(read_check_job(job.file.path));
        } else {
            jobs.push_back({.file = std::move(job.file), .loaded = std::move(job.loaded)});
        }
    }
    if (!jobs.empty()) return jobs;
    throw InputError("the folder `" + printable(operand) + "` has no .level file, and no .cs file with " +
                     (arguments.has("entry") ? "such a test" : "a Main or a test"));
}

std::vector<CheckJob> read_check_jobs(const Arguments& arguments) {
    std::vector<CheckJob> jobs;
    std::set<std::pair<std::string, std::string>> seen;
    for (const std::string& operand : arguments.all("PATH")) {
        try {
            for (CheckJob& job : jobs_in_operand(operand, arguments)) {
                if (seen.emplace(job.file.path, job.file.entry).second) jobs.push_back(std::move(job));
            }
        } catch (const InputError& error) {
            jobs.emplace_back().file.path = operand;
            jobs.back().file.fail_with(error);
        }
    }
    const auto is_program = [](const CheckJob& job) { return job.file.is_program || job.file.error; };
    for (const std::string option : {"with", "entry"}) {
        if (!arguments.has(option) || std::ranges::any_of(jobs, is_program)) continue;
        throw UsageError("--" + option + " is for C# programs, and there is none to check");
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

void write_par(const CheckJob& job, int par, const std::string& changed, CheckedFile& file) {
    if (!job.is_own_file) throw InputError("--write-par needs a file to write to, and this is none");
    const std::string on_disk = read_file(file.path, limits::file_bytes);
    if (on_disk != job.input.bytes && on_disk != changed) {
        throw InputError("the file changed while it was checked, so its par was not written");
    }
    write_file_atomically(file.path, changed);
    std::erase_if(file.check.problems, [](const std::string& problem) { return problem.starts_with("Par "); });
    file.par = par;
    file.par_was_written = true;
}

void check_program_file(const CheckJob& job, const LoadedProgram& loaded, const CheckSettings& settings,
                        CheckedFile& file) {
    check_program(loaded, settings.options, file);
    const std::optional<int> par = settings.writes_par ? file.check.par_to_record : std::nullopt;
    if (loaded.is_level()) {
        settle_warnings(*loaded.subject.image->files.front(), loaded.headers(), file.check);
        file.check.notes.emplace_back(
            "it needs the language of programs, so it gets no measures, and no warning but `vacuous`");
        if (!par) return;
        file.check.notes.push_back("its par is " + std::to_string(*par) +
                                   ", but --write-par can't write to a level in the language of programs");
    } else if (is_for_players(loaded)) {
        const compiler::SourceFile source{job.input.name, job.input.bytes};
        study_program(source, {.overrides = settings.overrides}, loaded, settings.options, file.check);
        if (par) write_par(job, *par, with_par_comment(source.bytes, header_places_in(source), *par), file);
    }
}

void check_level_file(const CheckJob& job, const CheckSettings& settings, CheckedFile& file) {
    Loaded loaded = program::load({{job.input.name, job.input.bytes}}, {.overrides = settings.overrides});
    file.doubts = warnings_in(loaded);
    if (const auto* program = std::get_if<LoadedProgram>(&loaded)) {
        check_program_file(job, *program, settings, file);
        return;
    }
    const Machine machine(std::get<Program>(std::move(loaded)));
    file.check = check_level(machine, settings.options);
    file.par = machine.program().headers.par;
    if (file.check.difficulty) file.length = file.check.difficulty->length;
    const std::optional<int> par = file.check.par_to_record;
    if (settings.writes_par && par) write_par(job, *par, with_par(job.input.bytes, machine.program(), *par), file);
}

CheckedFile run_check_job(const CheckJob& job, const CheckSettings& settings) {
    CheckedFile file = job.file;
    if (file.error || file.skipped) return file;
    try {
        if (job.loaded) {
            check_program(*job.loaded, settings.options, file);
        } else {
            (has_extension(file.path, ctf::puzzle_extension) ? check_puzzle_file : check_level_file)(job, settings,
                                                                                                     file);
        }
    } catch (const InputError& error) {
        file = job.file;
        file.fail_with(error);
        return file;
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
                           .overrides = compile_options_from(arguments).overrides,
                           .is_strict = arguments.has("strict"),
                           .writes_par = arguments.has("write-par")};
    if (arguments.text("reduce") == "none") settings.options.reduce = Reduce::none;
    settings.options.measure_states = arguments.number("measure-states", 1).value_or(settings.options.measure_states);
    std::vector<Option> changes = override_options().options;
    std::ranges::copy(program_options().options, std::back_inserter(changes));
    for (const Option& option : changes) {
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
    const std::vector<CheckJob> jobs = read_check_jobs(arguments);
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
        .summary = "check C# programs and their tests; hold levels to their Expect and Par, and measure them",
        .description =
            "Solves each level and compares the result with its Expect and Par. Warns of what makes a poor puzzle "
            "or a hollow proof, and measures difficulty. Of a .cs file, solves Main and each xUnit, NUnit and MSTest "
            "method. A "
            "folder stands for all the .level, .puzzle and .cs files under it, and a .cs file with no entry serves "
            "those that name its types. Limits apply to each level or entry by itself.",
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
                   program_options(),
                   limit_options()},
        .examples = {"check 4-confused-counter", "check tests --with src --junit report.xml"},
        .run = run_check,
    };
}

}  // namespace interleave::cli
