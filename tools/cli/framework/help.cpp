// Lays out the help of the program and of each command.
#include "tools/cli/framework/help.h"

#include <algorithm>
#include <boost/algorithm/string/join.hpp>
#include <ostream>
#include <utility>

#include "src/io/terminal_text.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

constexpr std::size_t help_indent = 30;

std::size_t help_width() {
    return std::clamp<std::size_t>(output_width(), 60, 100);
}

void print_help_entry(std::ostream& out, const std::string& term, const std::string& meaning) {
    std::string margin = "  " + term;
    if (cell_count(margin) + 2 > help_indent) out << std::exchange(margin, "") << '\n';
    for (const std::string& line : wrapped(meaning, help_width() - help_indent)) {
        out << padded(std::exchange(margin, ""), help_indent) << line << '\n';
    }
}

std::string value_of(const Option& option) {
    return option.value.empty() ? boost::algorithm::join(option.choices, "|") : option.value;
}

}  // namespace

std::string_view program_version() {
    return INTERLEAVE_VERSION;
}

std::string synopsis_of(const Command& command) {
    std::string text = command.name;
    for (const Operand& operand : command.operands) {
        const std::string name = operand.name + (operand.repeats ? "..." : "");
        text += operand.is_optional ? " [" + name + "]" : ' ' + name;
    }
    for (const Option& option : options_of(command)) {
        if (!option.is_required) continue;
        text += (option.letter == 0 ? " --" + option.name : std::string(" -") + option.letter) + ' ' + value_of(option);
    }
    return text;
}

std::string synopsis_of(const Option& option) {
    const std::string letter = option.letter == 0 ? "" : std::string("-") + option.letter + ", ";
    return letter + "--" + option.name + (option.takes_value() ? ' ' + value_of(option) : "");
}

void print_overview(std::ostream& out, std::span<const Command> commands) {
    out << "Interleave: a model checker for small concurrent programs, and a game on top of it.\n\n"
        << "Usage: interleave COMMAND [OPTION]...\n\nCommands:\n";
    for (const Command& command : commands) print_help_entry(out, synopsis_of(command), command.summary);
    out << "\n`interleave COMMAND --help` explains a command; `interleave --version` prints the version.\n";
}

void print_command_help(std::ostream& out, const Command& command) {
    out << "Usage: interleave " << synopsis_of(command) << " [OPTION]...\n\n";
    for (const std::string& line : wrapped(command.description, help_width())) out << line << '\n';
    if (!command.operands.empty()) out << "\nArguments:\n";
    for (const Operand& operand : command.operands) print_help_entry(out, operand.name, operand.help);
    for (const OptionGroup& group : option_groups_of(command)) {
        out << '\n' << group.title << ":\n";
        for (const Option& option : group.options) print_help_entry(out, synopsis_of(option), option.help);
    }
    if (!command.examples.empty()) out << "\nExamples:\n";
    for (const std::string& example : command.examples) out << "  interleave " << example << '\n';
}

}  // namespace interleave::cli
