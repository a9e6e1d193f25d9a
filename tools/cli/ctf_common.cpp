// Reads the board and the strategies from a command line, and prints turns.
#include "tools/cli/ctf_common.h"

#include <boost/algorithm/string/predicate.hpp>
#include <nlohmann/json.hpp>
#include <ostream>

#include "src/ctf/describe.h"
#include "src/ctf/puzzle.h"
#include "src/ctf/trace_json.h"
#include "src/io/terminal_text.h"
#include "src/shipped/shipped.h"
#include "tools/cli/framework/inputs.h"

namespace interleave::cli {
namespace {

template <class Read>
auto read_ctf_option(const Arguments& arguments, const std::string& name, Read read) {
    try {
        return read(arguments.text(name));
    } catch (const InputError& error) {
        throw UsageError("--" + name + ": " + error.cause());
    }
}

}  // namespace

Operand board_operand() {
    return {.name = "BOARD",
            .help = "a board or puzzle file, - for standard input, or an id that `ctf boards` lists",
            .shipped_type = ".csv"};
}

std::string_view board_extension_for(const std::string& id) {
    return find_shipped(id, ctf::puzzle_extension) ? ctf::puzzle_extension : ctf::board_extension;
}

NamedBoard load_board(const Arguments& arguments) {
    const std::string operand = arguments.text("BOARD");
    const Input input = read_input(operand, ctf::max_file_bytes, board_extension_for(operand));
    const Source source(input.name, input.bytes);
    if (!boost::algorithm::iends_with(input.name, ctf::puzzle_extension))
        return {input.name, ctf::read_board(source), {}};
    const ctf::Puzzle puzzle = ctf::read_puzzle(source);
    return {input.name, puzzle.board, puzzle.settings};
}

Option quantum_option() {
    return {"quantum", "N",
            "the moves in a turn under round-robin and fair; by default, " + std::to_string(ctf::default_quantum)};
}

OptionGroup strategy_options() {
    return {"Strategies",
            {{"strategy", "NAME",
              "for both teams: sequential (the default), round-robin, shortest or fair; SECUENCIAL, RR, SHORTEST and "
              "USTEDES mean the same"},
             {"red", "NAME", "the red team's strategy"},
             {"blue", "NAME", "the blue team's strategy"},
             quantum_option()}};
}

ctf::Settings settings_from(const Arguments& arguments, ctf::Settings settings) {
    for (const ctf::Team team : ctf::teams) {
        for (const std::string& option : {std::string("strategy"), std::string(name_of(team))}) {
            if (arguments.has(option)) settings.strategy[team] = read_ctf_option(arguments, option, ctf::read_strategy);
        }
    }
    if (arguments.has("quantum")) settings.quantum = read_ctf_option(arguments, "quantum", ctf::read_quantum);
    return settings;
}

std::string board_summary(const NamedBoard& board) {
    return printable(board.name) + ": " + describe(board.board);
}

std::string turn_text(const ctf::Match& match, const ctf::Turn& turn) {
    constexpr std::size_t label_width = 16;
    const std::string label = "Round " + std::to_string(turn.round) + ", " + std::string(name_of(turn.team)) + ":";
    return padded(label, label_width) + ' ' + describe(match, turn);
}

void print_turns(std::ostream& out, const ctf::Match& match) {
    for (const ctf::Turn& turn : match.turns()) out << "  " << turn_text(match, turn) << '\n';
}

nlohmann::ordered_json result_json(const ctf::Match& match) {
    const std::optional<ctf::Outcome> outcome = match.outcome();
    return {{"format", 1},
            {"outcome", outcome ? name_of(*outcome) : "open"},
            {"rounds", match.round()},
            {"settings", json_of(match.rules().settings())}};
}

}  // namespace interleave::cli
