// `interleave man`: the manual page, made from what the commands declare.
#include <ostream>

#include "tools/cli/commands.h"
#include "tools/cli/framework/help.h"

namespace interleave::cli {
namespace {

constexpr std::string_view man_opening = R"(.SH NAME
interleave \- a model checker for small concurrent programs, and a game on top of it
.SH SYNOPSIS
.B interleave
.I COMMAND
.RI [ OPTION ]...
.br
.B interleave \-\-help
|
.B \-\-version
.SH DESCRIPTION
Interleave takes an ordinary C# program, as a .cs file, or a level: a small puzzle with its threads written side by side.
It explores every schedule of the threads, and either prints the shortest one that breaks the program
or proves that there is none.
In the game, you are the scheduler.
.PP
Every command also takes \fB\-h\fR or \fB\-\-help\fR, and \fB\-v\fR or \fB\-\-verbose\fR, which logs on standard error.
.SH COMMANDS
)";

constexpr std::string_view man_closing = R"(.SH EXIT STATUS
.TP
.B 0
The verdict is what the level or the program expects, the trace wins, the repair is accepted, or the job is done.
.TP
.B 1
It is not.
.TP
.B 2
Bad usage or input.
.TP
.B 3
Unknown: a cut, a limit or an interrupt ended the search.
.SH ENVIRONMENT
.TP
.B COLUMNS
The width of tables; by default, the terminal's.
.TP
.B XDG_DATA_HOME
The game keeps its progress under this folder.
.TP
.B NO_COLOR
Turns colour off.
.SH SEE ALSO
The manual, in
.I share/doc/interleave
under the installation's prefix.
)";

// Text in backticks becomes bold.
std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    bool is_bold = false;
    for (const char letter : text) {
        switch (letter) {
            case '\\': escaped += "\\e"; break;
            case '-': escaped += "\\-"; break;
            case '\'': escaped += "\\(aq"; break;
            case '`':
                is_bold = !is_bold;
                escaped += is_bold ? "\\fB" : "\\fR";
                break;
            default: escaped += letter;
        }
    }
    return escaped;
}

void print_man_entry(std::ostream& out, const std::string& term, const std::string& meaning) {
    out << ".TP\n" << roff('`' + term + '`') << '\n' << roff(meaning) << '\n';
}

void print_man_section(std::ostream& out, const Command& command) {
    out << ".SS " << roff(synopsis_of(command)) << '\n' << roff(command.description) << '\n';
    for (const Operand& operand : command.operands) print_man_entry(out, operand.name, operand.help);
    for (const OptionGroup& group : command.groups) {
        for (const Option& option : group.options) print_man_entry(out, synopsis_of(option), option.help);
    }
    if (command.examples.empty()) return;
    out << ".PP\n.EX\n";
    for (const std::string& example : command.examples) out << roff("interleave " + example) << '\n';
    out << ".EE\n";
}

}  // namespace

Command man_command(const std::vector<Command>& commands) {
    return {
        .name = "man",
        .summary = "print the manual page",
        .description = "Prints this program's manual page, as roff. The packages install it.",
        .examples = {"man | man -l -"},
        .run =
            [&commands](const Arguments& /*arguments*/, std::ostream& out) {
                out << R"(.TH INTERLEAVE 1 "" "Interleave )" << program_version() << "\"\n.ad l\n.nh\n" << man_opening;
                for (const Command& command : commands) print_man_section(out, command);
                out << man_closing;
                return ExitCode::success;
            },
    };
}

}  // namespace interleave::cli
