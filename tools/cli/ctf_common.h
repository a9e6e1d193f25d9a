// What the `ctf` commands share: the board, the strategies, and how a match is printed.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "src/ctf/match.h"
#include "tools/cli/framework/command.h"

namespace interleave::cli {

struct NamedBoard {
    std::string name;
    ctf::Board board;
    ctf::Settings settings;  // a puzzle's own, or the defaults
};

[[nodiscard]] Operand board_operand();
// That of the shipped puzzle with this id, or else that of boards.
[[nodiscard]] std::string_view board_extension_for(const std::string& id);
[[nodiscard]] NamedBoard load_board(const Arguments& arguments);

[[nodiscard]] Option quantum_option();
// --strategy, --red, --blue and --quantum.
[[nodiscard]] OptionGroup strategy_options();
// Those settings, with whatever the options replace.
[[nodiscard]] ctf::Settings settings_from(const Arguments& arguments, ctf::Settings settings);

// "skirmish.csv: 8 by 5, 4 a side"
[[nodiscard]] std::string board_summary(const NamedBoard& board);
[[nodiscard]] std::string turn_text(const ctf::Match& match, const ctf::Turn& turn);
void print_turns(std::ostream& out, const ctf::Match& match);
// The format, the outcome, the rounds and the settings.
[[nodiscard]] nlohmann::ordered_json result_json(const ctf::Match& match);

}  // namespace interleave::cli
