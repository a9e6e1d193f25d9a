// `interleave repair`: judges one attempt at repairing a level, or a folder of them.
#include <algorithm>
#include <array>
#include <iostream>
#include <nlohmann/json.hpp>

#include "solver/export/escape.h"
#include "solver/repair/judge.h"
#include "solver/repair/stated_work.h"
#include "src/io/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/level_files.h"
#include "tools/cli/solution_report.h"
#include "tools/cli/trace_table.h"

namespace interleave::cli {
namespace {

struct Attempt {
    std::string path;
    std::optional<InputError> error;  // it is no valid level
    RepairJudgement judgement;
    std::string doubts;  // the warnings of the level's reader, as they are printed

    [[nodiscard]] std::string verdict() const { return error ? "invalid" : std::string(name_of(judgement.verdict)); }
    [[nodiscard]] std::string rule() const { return judgement.rule ? std::string(name_of(*judgement.rule)) : ""; }
    [[nodiscard]] int line() const { return error ? error->position().line : judgement.line; }
    [[nodiscard]] const std::string& message() const { return error ? error->cause() : judgement.message; }
    [[nodiscard]] bool is_accepted() const { return judgement.verdict == RepairVerdict::accepted; }
};

nlohmann::ordered_json attempt_json(const Attempt& attempt) {
    using Json = nlohmann::ordered_json;
    const RepairJudgement& judgement = attempt.judgement;
    Json entry = {{"path", attempt.path},
                  {"accepted", attempt.is_accepted()},
                  {"verdict", attempt.verdict()},
                  {"rule", judgement.rule ? Json(attempt.rule()) : Json()},
                  {"line", attempt.line() > 0 ? Json(attempt.line()) : Json()},
                  {"message", attempt.message()},
                  {"states", judgement.solution.states}};
    if (judgement.solution.reason) entry["reason"] = name_of(*judgement.solution.reason);
    if (judgement.has_attack() && judgement.machine) {
        entry["attack"] = solution_json({.machine = &*judgement.machine, .solution = judgement.solution});
    }
    return entry;
}

std::vector<std::string> attempt_row(const Attempt& attempt) {
    return {attempt.path,
            attempt.verdict(),
            attempt.rule(),
            attempt.line() > 0 ? std::to_string(attempt.line()) : "",
            attempt.is_accepted() ? std::to_string(attempt.judgement.solution.states) : "",
            attempt.message()};
}

void print_attempts_csv(std::ostream& out, std::span<const Attempt> attempts) {
    out << "attempt,verdict,rule,line,states,message\r\n";
    for (const Attempt& attempt : attempts) {
        std::vector<std::string> cells = attempt_row(attempt);
        cells.front() = csv_cell(cells.front());
        cells.back() = csv_cell(cells.back());
        for (const std::string& cell : cells) out << cell << (&cell == &cells.back() ? "\r\n" : ",");
    }
}

void print_attempts_table(std::ostream& out, std::span<const Attempt> attempts) {
    Table table({{"Attempt"}, {"Verdict"}, {"Rule"}, {"Line", true}, {"States", true}, {"Message"}});
    for (const Attempt& attempt : attempts) table.add_row(attempt_row(attempt));
    table.print(out);
    out << '\n'
        << std::ranges::count_if(attempts, &Attempt::is_accepted) << " of " << counted(attempts.size(), "attempt")
        << " accepted\n";
}

void print_attempts_json(std::ostream& out, std::span<const Attempt> attempts) {
    auto entries = nlohmann::ordered_json::array();
    for (const Attempt& attempt : attempts) entries.push_back(attempt_json(attempt));
    print_json(out, {{"format", 1}, {"attempts", entries}});
}

void print_attempt(std::ostream& out, const Attempt& attempt, bool as_json) {
    if (as_json) {
        nlohmann::ordered_json document = {{"format", 1}};
        document.update(attempt_json(attempt));
        return print_json(out, document);
    }
    const RepairJudgement& judgement = attempt.judgement;
    out << printable(attempt.path) << (attempt.line() > 0 ? ':' + std::to_string(attempt.line()) : "") << ": "
        << attempt.verdict() << (judgement.rule ? " by the rule `" + attempt.rule() + '`' : "") << '\n';
    print_paragraph(out, judgement.message);
    if (!judgement.has_attack() || !judgement.machine || judgement.solution.trace.moves.empty()) return;
    out << '\n';
    print_trace_table(out, *judgement.machine, judgement.solution.trace, 0, output_width());
}

std::vector<Attempt> list_attempts(const std::vector<std::string>& operands) {
    constexpr std::array<std::string_view, 1> extensions = {".level"};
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
    const Machine original(load_level(arguments));
    // A fault in it is the level's, and no attempt's.
    std::ignore = repair::read_work(original.program(), overrides_from(arguments));
    std::vector<Attempt> attempts = list_attempts(operands);
    judge_attempts(original, arguments, attempts);
    for (const Attempt& attempt : attempts) std::cerr << attempt.doubts;

    const bool is_single = operands.size() == 1 && !is_folder(operands.front());
    if (const std::optional<InputError>& error = attempts.front().error; is_single && error) throw InputError(*error);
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
        .summary = "judge an edited copy of a level as a repair of it",
        .description =
            "Proves the attempt safe, shows the shortest attack on it, or names the rule that it breaks and the line. "
            "Given a folder, judges every .level file under it and prints one table. Limits apply to each attempt by "
            "itself.",
        .operands = {level_operand(),
                     {.name = "ATTEMPT",
                      .help = "the edited level, or a folder of them",
                      .repeats = true,
                      .takes_level_id = true}},
        .groups = {{"Output", {json_option(), {"csv", "", "print the table as CSV"}}},
                   override_options(),
                   limit_options()},
        .examples = {"repair 3-deadlocks 3-deadlocks.fixed"},
        .run = run_repair,
    };
}

}  // namespace interleave::cli
