// What a command declares. Its parser, help, man page and shell completion are all made from this.
#pragma once
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "tools/cli/framework/arguments.h"

namespace interleave::cli {

enum class ExitCode : std::uint8_t {
    success = 0,
    mismatch = 1,  // not as expected, not won or not accepted
    bad_input = 2,
    unknown = 3,
};

struct Option {
    std::string name;   // without the dashes
    std::string value;  // such as "N", "FILE" or "DIR"; empty for a flag
    std::string help;
    std::vector<std::string> choices;  // the only values allowed, in any letter case; then `value` may be empty
    char letter = 0;                   // a short form, such as 'o'
    bool repeats = false;
    bool is_required = false;

    [[nodiscard]] bool takes_value() const { return !value.empty() || !choices.empty(); }
};

struct OptionGroup {
    std::string title;
    std::vector<Option> options;
};

struct Operand {
    std::string name;  // in capitals
    std::string help;
    bool is_optional = false;
    bool repeats = false;
    bool takes_level_id = false;  // for completion, as is the next
    std::string shipped_type;     // the extension of other shipped files whose ids it takes, such as ".csv"
};

struct Command {
    std::string name;     // one word, or two as in "ctf run"
    std::string summary;  // a phrase for the list of commands
    std::string description;
    std::vector<Operand> operands;
    std::vector<OptionGroup> groups;    // --help and --verbose are added
    std::vector<std::string> examples;  // each without the program's name
    // Writes its result to the stream. An InputError or UsageError is printed and gives exit code 2.
    std::function<ExitCode(const Arguments&, std::ostream&)> run;
};

// The command's groups, and the options that every command has.
[[nodiscard]] std::vector<OptionGroup> option_groups_of(const Command& command);
[[nodiscard]] std::vector<Option> options_of(const Command& command);

}  // namespace interleave::cli
