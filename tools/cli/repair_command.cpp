// `interleave repair`: judges one attempt at repairing a level, or a folder of them.
#include <algorithm>
#include <array>
#include <iostream>

#include "solver/repair/stated_work.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/level_files.h"
#include "tools/cli/repair_programs.h"

namespace interleave::cli {
namespace {

std::vector<Attempt> list_attempts(const std::vector<std::string>& operands, std::string_view extension) {
    const std::array extensions = {extension};
    std::vector<Attempt> attempts;
    for (const std::string& operand : operands) {
        for (std::string& path : is_folder(operand) ? files_under(operand, extensions) : std::vector{operand}) {
            attempts.push_back({.path = std::move(path)});
        }
    }
    return attempts;
}

void judge_attempts(const Machine& original, const Arguments& arguments, std::vector<Attempt>& attempts) {
    const Overrides overrides = overrides_from(arguments);
    const auto is_piped = [](const Attempt& attempt) { return attempt.path == "-"; };
    const Input piped = std::ranges::any_of(attempts, is_piped) ? read_level("-") : Input{};
    const SearchControl control(arguments);
    run_on_all_cores(attempts.size(), control.options(), [&](std::size_t item, const SearchOptions& options) {
        Attempt& attempt = attempts[item];
        try {
            const Input input = is_piped(attempt) ? piped : read_level(attempt.path);
            attempt.doubts = warnings_of(load_program(input.name, input.bytes, overrides));
            attempt.judgement = judge_repair(original, input.name, input.bytes, options, overrides);
        } catch (const InputError& error) {
            attempt = {.path = attempt.path, .error = error};
        }
        return attempt.judgement.solution.reason;
    });
}

ExitCode exit_code_for_attempts(std::span<const Attempt> attempts) {
    const auto has_failed = [](const Attempt& attempt) { return attempt.error || attempt.judgement.rule; };
    if (std::ranges::any_of(attempts, has_failed)) return ExitCode::mismatch;
    return std::ranges::all_of(attempts, &Attempt::is_accepted) ? ExitCode::success : ExitCode::unknown;
}

ExitCode run_repair(const Arguments& arguments, std::ostream& out) {
    const std::vector<std::string> operands = arguments.all("ATTEMPT");
    if (arguments.has("json") && arguments.has("csv"))
        throw UsageError("--json and --csv can't both write to standard output");
    if (arguments.text("LEVEL") == "-" && std::ranges::count(operands, "-") > 0) {
        throw UsageError("only one of the level and the attempt can come from standard input");
    }
    const bool is_program = names_program(arguments.text("LEVEL"));
    if (operands.empty() && is_program) return propose_repairs(arguments, out);
    if (operands.empty()) throw UsageError("ATTEMPT is missing; repairs are proposed only for a C# program");
    std::vector<Attempt> attempts;
    if (is_program) {
        attempts = list_attempts(operands, ".cs");
        judge_program_attempts(arguments, attempts);
    } else {
        Loaded loaded = load_level_or_program(arguments);
        if (!std::holds_alternative<Program>(loaded)) {
            throw InputError("this level needs the language of programs, for which the rules of Repair are not made");
        }
        const Machine original(std::get<Program>(std::move(loaded)));
        // A fault in it is the level's, and no attempt's.
        std::ignore = repair::read_work(original.program(), overrides_from(arguments));
        attempts = list_attempts(operands, ".level");
        judge_attempts(original, arguments, attempts);
    }
    for (const Attempt& attempt : attempts) std::cerr << attempt.doubts;

    const bool is_single = operands.size() == 1 && !is_folder(operands.front());
    if (const Attempt& attempt = attempts.front(); is_single && attempt.error) {
        if (attempt.error_text.empty() || attempt.line() == 0) throw InputError(*attempt.error);
        std::cerr << attempt.error_text << '\n';
        return ExitCode::bad_input;
    }
    if (arguments.has("csv")) {
        print_attempts_csv(out, attempts);
    } else if (is_single) {
        print_attempt(out, attempts.front(), arguments.has("json"));
    } else {
        (arguments.has("json") ? print_attempts_json : print_attempts_table)(out, attempts);
    }
    return exit_code_for_attempts(attempts);
}

}  // namespace

Command repair_command() {
    return {
        .name = "repair",
        .summary = "judge an edited copy as a repair, or propose repairs of a C# program",
        .description =
            "Proves the attempt safe, shows the shortest attack on it, or names the rule that it breaks and the line. "
            "Given a folder, judges every .level or .cs file under it and prints one table. Given a C# program and no "
            "attempt, tries small changes that its bug points to, and prints those that are proved. Limits apply to "
            "each attempt by itself.",
        .operands = {level_or_program_operand(),
                     {.name = "ATTEMPT",
                      .help = "the edited copy, or a folder of them",
                      .is_optional = true,
                      .repeats = true,
                      .takes_level_id = true}},
        .groups = {{"Output", {json_option(), {"csv", "", "print the table as CSV"}}},
                   override_options(),
                   program_options(),
                   limit_options()},
        .examples = {"repair 3-deadlocks 3-deadlocks.fixed", "repair Program.cs"},
        .run = run_repair,
    };
}

}  // namespace interleave::cli
