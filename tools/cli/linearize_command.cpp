// `interleave linearize`: whether a class is thread-safe, with no test from the user.
#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/linearize/text/whole_program.h"
#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/unicode.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/linearize_report.h"
#include "tools/cli/program_input.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/solve_options.h"

namespace interleave::cli {
namespace {

OptionGroup only_options(OptionGroup group, const std::vector<std::string>& names) {
    std::erase_if(group.options, [&](const Option& option) { return std::ranges::count(names, option.name) == 0; });
    return group;
}

// A comma within brackets belongs to an overload's parameters.
std::vector<std::string> methods_from(const Arguments& arguments) {
    std::vector<std::string> names;
    for (const std::string& list : arguments.all("methods")) {
        int depth = 0;
        names.emplace_back();
        for (const char letter : list) {
            depth += letter == '(' || letter == '[' ? 1 : letter == ')' || letter == ']' ? -1 : 0;
            if (letter == ',' && depth == 0) {
                names.emplace_back();
            } else {
                names.back() += letter;
            }
        }
    }
    for (std::string& name : names) {
        name = std::string(without_blanks_around(name));
        if (name.empty()) throw UsageError("--methods takes names, separated by commas");
    }
    return names;
}

linearize::Request request_from(const Arguments& arguments) {
    const std::string path = arguments.text("FILE");
    if (!is_program_path(path))
        throw InputError("`linearize` takes a .cs file, and `" + printable(path) + "` is not one");
    if (arguments.has("spec-new") && !arguments.has("spec")) throw UsageError("--spec-new needs --spec");
    linearize::Request request{.class_name = arguments.text("class"),
                               .methods = methods_from(arguments),
                               .creation = arguments.optional_text("new"),
                               .specification = arguments.optional_text("spec"),
                               .specification_creation = arguments.optional_text("spec-new"),
                               .overrides = compile_options_from(arguments).overrides};
    const auto read_bound = [&](std::string_view option, int least, int most, int& bound) {
        bound = static_cast<int>(arguments.number(option, least, most).value_or(bound));
    };
    read_bound("workers", 1, linearize::most_workers, request.bounds.workers);
    read_bound("calls", 1, linearize::most_calls, request.bounds.calls);
    read_bound("setup", 0, linearize::most_calls, request.bounds.set_up_calls);
    request.files.push_back(read_program_file(path));
    add_companions(request.files, arguments);
    return request;
}

void check_emit_path(const std::string& path, const linearize::Request& request) {
    if (!is_program_path(path)) throw UsageError("--emit takes a file whose name ends in .cs, as `solve` needs that");
    for (const compiler::SourceFile& file : request.files) {
        std::error_code error;
        if (std::filesystem::equivalent(path, file.name, error))
            throw UsageError("--emit would replace `" + printable(file.name) + "`, which is being checked");
    }
}

// Files that build side by side may not as one, if their `using` directives clash.
void emit_scenario(const std::string& path, const LinearizeReport& report, const linearize::Witness& witness) {
    const std::string text = linearize::whole_program(report.request.files, report.harness, witness.scenario);
    write_file_atomically(path, text);
    try {
        std::ignore = compiler::compile({{path, text}});
    } catch (const InputError& error) {
        log_warning("`" + printable(path) + "` needs mending by hand before `solve` can take it: " + error.cause());
    }
}

ExitCode run_linearize(const Arguments& arguments, std::ostream& out) {
    LinearizeReport report{.request = request_from(arguments), .shows_all_steps = arguments.has("all-steps")};
    const std::optional<std::string> emit = arguments.optional_text("emit");
    if (emit) check_emit_path(*emit, report.request);
    report.harness = linearize::harness_for(report.request);
    SearchControl control(arguments);
    report.answer = linearize::linearize(report.request, report.harness, solve_options_from(arguments, control));
    control.clear_progress();
    if (emit && report.answer.witness) {
        emit_scenario(*emit, report, *report.answer.witness);
        report.emitted = emit;
    } else if (emit) {
        log_warning("there is no wrong scenario to emit, so `" + printable(*emit) + "` was not written");
    }
    if (arguments.has("json")) {
        print_json(out, linearize_json(report));
    } else {
        print_linearize_report(out, report);
    }
    return exit_code_for(report.answer.verdict, Expectation::safe);
}

}  // namespace

Command linearize_command() {
    return {
        .name = "linearize",
        .summary = "check that a C# class is thread-safe, with no test",
        .description =
            "Calls the public methods and properties from several threads, in every scenario and every schedule within "
            "the bounds. A run is right if some order of its calls, one at a time, gives the same results and "
            "exceptions, and keeps each call after those that had returned before it began. Exits with 0 if every run "
            "is right, 1 for a wrong run, 2 for bad input, and 3 after a limit or a cut.",
        .operands = {{"FILE", "a .cs file"}},
        .groups = {{"The class",
                    {{.name = "class",
                      .value = "NAME",
                      .help = "the class, such as Cache or \"Cache<string, int>\"",
                      .is_required = true},
                     {.name = "methods",
                      .value = "NAMES",
                      .help =
                          "the methods and properties to call, separated by commas; by default, all that are public",
                      .repeats = true},
                     {"new", "EXPRESSION", "how to make the object, such as \"new Buffer<int>(2)\""},
                     {"spec", "NAME", "another class, whose calls, one at a time, say what is right"},
                     {"spec-new", "EXPRESSION",
                      "how to make that; by default, with the arguments of --new if it takes them"}}},
                   {"Scenarios",
                    {{"workers", "N", "the most threads; the default is 3"},
                     {"calls", "N", "the most calls that they make in all; the default is 4"},
                     {"setup", "N", "the most calls before they start; the default is 2"}}},
                   {"Output",
                    {json_option(),
                     {"emit", "FILE", "write the wrong scenario as a program, which solve and the game can take"},
                     all_steps_option()}},
                   only_options(program_options(), {"with", "bits", "pool"}),
                   only_options(override_options(), {"define"}),
                   only_options(solver_options(), {"reduce"}),
                   limit_options()},
        .examples = {"linearize Stack.cs --class LockFreeStack",
                     "linearize Cache.cs --class Cache --new \"new Cache(2)\" --methods Get,Put --emit Wrong.cs"},
        .run = run_linearize,
    };
}

}  // namespace interleave::cli
