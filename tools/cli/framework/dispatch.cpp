// From a command line to an exit code.
#include "tools/cli/framework/dispatch.h"

#include <algorithm>
#include <iostream>
#include <new>

#include "src/io/terminal_text.h"
#include "src/language/source.h"
#include "tools/cli/framework/help.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/parse.h"

namespace interleave::cli {
namespace {

std::vector<Command> commands_starting_with(std::span<const Command> commands, const std::string& prefix) {
    std::vector<Command> found;
    std::ranges::copy_if(commands, std::back_inserter(found),
                         [&](const Command& command) { return command.name.starts_with(prefix); });
    return found;
}

[[noreturn]] void refuse_command(std::span<const Command> commands, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        names.push_back(command.name);
        names.push_back(command.name.substr(0, command.name.find(' ')));
    }
    const std::string advice = name.ends_with(".level") || name.ends_with(".cs")
                                   ? "; did you mean `solve " + name + "`?"
                                   : suggestion(name, names);
    throw UsageError("there is no command `" + name + "`" + advice);
}

ExitCode run_command(const Command& command, const std::vector<std::string>& words, std::ostream& out) {
    const Arguments arguments = parse_arguments(command, words);
    if (arguments.has("help")) {
        print_command_help(out, command);
        return ExitCode::success;
    }
    start_logging(arguments.has("verbose"));
    return command.run(arguments, out);
}

// `topic` grows to the command's name, for the advice that follows an error.
ExitCode route(std::span<const Command> commands, std::vector<std::string> words, std::string& topic,
               std::ostream& out) {
    if (words.empty()) {
        print_overview(std::cerr, commands);
        return ExitCode::bad_input;
    }
    const std::string word = words.front();
    words.erase(words.begin());
    if (word == "--help" || word == "-h" || (word == "help" && words.empty())) {
        print_overview(out, commands);
        return ExitCode::success;
    }
    if (word == "--version") {
        out << "interleave " << program_version() << '\n';
        return ExitCode::success;
    }
    if (word == "help") {
        words.emplace_back("--help");
        return route(commands, std::move(words), topic, out);
    }
    if (word.starts_with('-')) throw UsageError("name a command before `" + word + "`");
    const std::string name = topic + word;
    if (const auto command = std::ranges::find(commands, name, &Command::name); command != commands.end()) {
        topic = name + ' ';
        return run_command(*command, words, out);
    }
    const std::vector<Command> family = commands_starting_with(commands, name + ' ');
    if (family.empty()) refuse_command(commands, name);
    topic = name + ' ';
    return route(family, std::move(words), topic, out);
}

void report_error(const std::string& cause) {
    std::cerr << "interleave: error: " << printable(cause) << '\n';
}

}  // namespace

ExitCode dispatch(std::span<const Command> commands, std::vector<std::string> words, std::ostream& out) {
    std::string topic;
    try {
        const ExitCode code = route(commands, std::move(words), topic, out);
        if (out.flush()) return code;
        report_error("can't write to standard output");
    } catch (const UsageError& error) {
        report_error(error.what());
        std::cerr << "See `interleave " << topic << "--help`.\n";
    } catch (const InputError& error) {
        // A place in an option is on line 0 too.
        if (error.position().line == 0 && error.span() == Span{}) {
            report_error(error.cause());
        } else {
            std::cerr << error.what() << '\n';
        }
    } catch (const std::bad_alloc&) {
        report_error("out of memory");
        return ExitCode::unknown;
    } catch (const std::exception& error) {
        report_error(error.what());
    }
    return ExitCode::bad_input;
}

}  // namespace interleave::cli
