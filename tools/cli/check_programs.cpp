#include "tools/cli/check_programs.h"

#include <set>
#include <sstream>

#include "solver/check/project_index.h"
#include "src/io/terminal_text.h"
#include "tools/cli/program_report.h"
#include "tools/cli/program_trace.h"

namespace interleave::cli {
namespace {

ProgramJob failed_job(CheckedFile file, const InputError& error) {
    file.is_program = true;
    file.fail_with(error);
    return {std::move(file)};
}

ProgramJob job_for(const compiler::Project& project, CheckedFile file, const compiler::Options& options) {
    file.is_program = true;
    if (file.skipped) return {std::move(file)};
    try {
        LoadedProgram loaded = LoadedProgram::of(project.compile(options));
        file.entry = loaded.compiled.entry;
        return {std::move(file), std::move(loaded)};
    } catch (const InputError& error) {
        return failed_job(std::move(file), error);
    }
}

ProgramJob job_for(const compiler::Project& project, const compiler::TestCase& test, compiler::Options options) {
    options.entry = test.name;
    CheckedFile file{.path = test.file, .entry = test.name, .test_class = test.class_name};
    if (test.is_skipped) file.skipped = test.skip_reason;
    return job_for(project, std::move(file), options);
}

// --entry may name a test, all the rows of one, or a class of them.
bool is_chosen(const compiler::TestCase& test, const std::string& entry) {
    const auto ends_in_entry = [&](const std::string& name) { return name == entry || name.ends_with('.' + entry); };
    return entry.empty() || ends_in_entry(test.name) || ends_in_entry(test.name.substr(0, test.name.find('('))) ||
           ends_in_entry(test.class_name);
}

}  // namespace

std::vector<ProgramJob> jobs_in_program(const std::string& path, const Arguments& arguments) {
    const compiler::Options options = compile_options_from(arguments);
    try {
        std::vector files{read_program_file(path)};
        ProjectIndex index;
        const std::size_t own = index.add(files.front());
        add_companions(files, arguments);
        const compiler::Project project(files);
        std::vector<compiler::TestCase> tests = project.tests();
        std::erase_if(tests, [&](const compiler::TestCase& test) { return !is_chosen(test, options.entry); });
        // The tests of a companion are checked only for a file that has no entry of its own.
        const auto is_foreign = [&](const compiler::TestCase& test) { return !index.declares(own, test.class_name); };
        if (options.entry.empty() && (index.has_main(own) || !std::ranges::all_of(tests, is_foreign))) {
            std::erase_if(tests, is_foreign);
        }
        std::vector<ProgramJob> jobs;
        if (tests.empty() || (options.entry.empty() && index.has_main(own))) {
            jobs.push_back(job_for(project, CheckedFile{.path = path}, options));
        }
        for (const compiler::TestCase& test : tests) jobs.push_back(job_for(project, test, options));
        return jobs;
    } catch (const InputError& error) {
        return {failed_job({.path = path}, error)};
    }
}

std::vector<ProgramJob> jobs_in_project(const std::vector<std::string>& paths, const Arguments& arguments) {
    const compiler::Options options = compile_options_from(arguments);
    std::vector<ProgramJob> jobs;
    ProjectIndex index;
    std::vector<std::pair<std::size_t, std::string>> parsed;
    for (const std::string& path : paths) {
        try {
            parsed.emplace_back(index.add(read_program_file(path)), path);
        } catch (const InputError& error) {
            jobs.push_back(failed_job({.path = path}, error));
        }
    }
    std::vector<compiler::SourceFile> companions;
    add_companions(companions, arguments);
    std::set<std::pair<std::string, std::string>> seen;  // a partial class gives its tests for each of its files
    for (const auto& [number, path] : parsed) {
        const auto project_for = [&, own = number](bool is_for_tests) {
            std::vector<compiler::SourceFile> files = index.with_helpers(own, is_for_tests, companions);
            add_companions(files, arguments);
            return compiler::Project(files);
        };
        try {
            if (index.has_main(number) && options.entry.empty()) {
                jobs.push_back(job_for(project_for(false), CheckedFile{.path = path}, options));
            }
            if (!index.may_have_tests(number)) continue;
            const compiler::Project project = project_for(true);
            for (const compiler::TestCase& test : project.tests()) {
                if (!index.declares(number, test.class_name) || !is_chosen(test, options.entry)) continue;
                if (seen.emplace(test.file, test.name).second) jobs.push_back(job_for(project, test, options));
            }
        } catch (const InputError& error) {
            jobs.push_back(failed_job({.path = path}, error));
        }
    }
    return jobs;
}

void check_program(const LoadedProgram& loaded, const CheckOptions& options, CheckedFile& file) {
    const ProgramReport report{&loaded,
                               program::solve(loaded.subject, {.search = options.search, .reduce = options.reduce})};
    const program::Solution& solution = report.solution;
    file.check.solution = skeleton_of(solution);
    file.par = loaded.headers().par;
    if (solution.win) file.length = static_cast<int>(solution.trace.moves.size());
    hold_to_headers(loaded.headers(), file.check);
    for (const Diagnostic& premise : solution.warnings)
        file.check.warnings.push_back({.kind = WarningKind::vacuous, .span = premise.span, .message = premise.cause});
    if (solution.reason) file.check.notes.push_back(explain_limit(loaded, solution));
    if (!solution.win || loaded.headers().expect != Expectation::safe) return;
    if (!loaded.is_level()) {
        file.check.problems.front() = "there is a bug: " + std::string(name_of(*solution.win)) + " in " +
                                      counted(solution.trace.moves.size(), "move");
    }
    std::ostringstream trace;
    print_program_trace(trace, loaded.subject, solution.trace, {solution.win, solution.victim, solution.breach.why},
                        {});
    file.trace = std::move(trace).str();
}

}  // namespace interleave::cli
