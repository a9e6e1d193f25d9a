// `interleave ctf solve` and `ctf table`: what every schedule leads to, for one pairing of strategies or for all.
#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/ctf/solve.h"
#include "src/ctf/describe.h"
#include "src/ctf/trace_json.h"
#include "src/io/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/cli/ctf_common.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"

namespace interleave::cli {
namespace {

OptionGroup ctf_search_options() {
    OptionGroup group = limit_options();
    group.options.push_back(
        {.name = "reduce",
         .help = "auto, the default, skips orders that can't differ; outcomes and rounds stay the same",
         .choices = {"auto", "none"}});
    return group;
}

ctf::Solution solve_board(const ctf::Rules& rules, const Arguments& arguments, SearchControl& control) {
    const auto orders = arguments.text("reduce") == "none" ? ctf::Orders::all : ctf::Orders::that_can_differ;
    ctf::Solution solution = ctf::solve(ctf::Match(rules), control.options(), orders);
    control.clear_progress();
    return solution;
}

void add_outcomes(nlohmann::ordered_json& document, const ctf::Solution& solution, bool with_traces) {
    auto found = nlohmann::ordered_json::object();
    for (const auto& [outcome, match] : solution.endings) {
        nlohmann::ordered_json& entry = found[std::string(name_of(outcome))];
        entry["rounds"] = match.round();
        if (with_traces) entry["trace"] = ctf::json_of(match.trace());
    }
    document["complete"] = !solution.limit;
    if (solution.limit) document["reason"] = name_of(*solution.limit);
    document["outcomes"] = std::move(found);
    document["states"] = solution.states;
    document["transitions"] = solution.transitions;
    document["seconds"] = solution.seconds;
}

void print_outcomes(std::ostream& out, const ctf::Solution& solution, bool with_traces) {
    Table table({{"Outcome"}, {"Fewest rounds"}});
    for (const ctf::Outcome outcome : ctf::outcomes) {
        const auto ending = solution.endings.find(outcome);
        const std::string if_absent = solution.limit ? "unknown" : "never";
        table.add_row({std::string(verdict_text(outcome)),
                       ending == solution.endings.end() ? if_absent : std::to_string(ending->second.round())});
    }
    table.print(out);
    if (with_traces) {
        for (const auto& [outcome, match] : solution.endings) {
            out << '\n' << describe_result(match) << '\n';
            print_turns(out, match);
        }
    }
    const std::string effort = counted(solution.states, "state") + ", " + duration_text(solution.seconds);
    if (solution.limit) {
        out << "\nThe search was ended early (" << name_of(*solution.limit) << "): " << effort << ".\n";
    } else {
        out << "\nEvery schedule is covered: " << effort << ".\n";
    }
}

ExitCode run_ctf_solve(const Arguments& arguments, std::ostream& out) {
    const NamedBoard board = load_board(arguments);
    const ctf::Rules rules(board.board, settings_from(arguments, board.settings));
    SearchControl control(arguments);
    const ctf::Solution solution = solve_board(rules, arguments, control);
    if (arguments.has("json")) {
        nlohmann::ordered_json document{{"format", 1}, {"settings", json_of(rules.settings())}};
        add_outcomes(document, solution, true);
        print_json(out, document);
    } else {
        out << board_summary(board) << "; " << describe(rules.settings()) << "\n\n";
        print_outcomes(out, solution, arguments.has("traces"));
    }
    return solution.limit ? ExitCode::unknown : ExitCode::success;
}

std::string pairing_cell(const ctf::Solution& solution) {
    std::string cell;
    const auto add = [&](const std::string& part) { cell += (cell.empty() ? "" : ", ") + part; };
    for (const auto& [outcome, match] : solution.endings)
        add(std::string(name_of(outcome)) + " " + std::to_string(match.round()));
    if (solution.limit) add("unknown (" + std::string(name_of(*solution.limit)) + ")");
    return cell;
}

ExitCode run_ctf_table(const Arguments& arguments, std::ostream& out) {
    const NamedBoard board = load_board(arguments);
    const int quantum = settings_from(arguments, board.settings).quantum;
    SearchControl control(arguments);
    std::vector<Table::Column> columns{{"red \\ blue"}};
    for (const ctf::Strategy blue : ctf::strategies) columns.push_back({std::string(name_of(blue))});
    Table table(columns);
    auto pairings = nlohmann::ordered_json::array();
    ExitCode code = ExitCode::success;
    for (const ctf::Strategy red : ctf::strategies) {
        std::vector<std::string> row{std::string(name_of(red))};
        for (const ctf::Strategy blue : ctf::strategies) {
            const ctf::Rules rules(board.board, {{red, blue}, quantum});
            const ctf::Solution solution = solve_board(rules, arguments, control);
            if (solution.limit) code = ExitCode::unknown;
            row.push_back(pairing_cell(solution));
            add_outcomes(pairings.emplace_back(json_of(rules.settings())), solution, false);
        }
        table.add_row(row);
    }
    if (arguments.has("json")) {
        print_json(out, {{"format", 1}, {"pairings", pairings}});
    } else {
        out << board_summary(board) << "; quantum " << quantum
            << "\nEach outcome that can happen, and the fewest rounds to it:\n\n";
        table.print(out);
    }
    return code;
}

}  // namespace

Command ctf_solve_command() {
    return {
        .name = "ctf solve",
        .summary = "find every outcome of a match, and the fewest rounds to it",
        .description = "Explores every order in which the players may try.",
        .operands = {board_operand()},
        .groups = {strategy_options(),
                   {"Output", {json_option(), {"traces", "", "print a schedule for each outcome; --json always does"}}},
                   ctf_search_options()},
        .examples = {"ctf solve skirmish --traces", "ctf solve meadow --red RR --blue fair --quantum 6 --json"},
        .run = run_ctf_solve,
    };
}

Command ctf_table_command() {
    return {
        .name = "ctf table",
        .summary = "solve a board for all 16 pairings of strategies",
        .description =
            "Prints the outcomes that can happen under each pairing, with the fewest rounds to each. The limits apply "
            "to each pairing on its own.",
        .operands = {board_operand()},
        .groups = {{"Strategies", {quantum_option()}}, {"Output", {json_option()}}, ctf_search_options()},
        .examples = {"ctf table skirmish --quantum 3"},
        .run = run_ctf_table,
    };
}

}  // namespace interleave::cli
