// Parses a command's words with Boost.Program_options.
#include "tools/cli/framework/parse.h"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "src/language/wording.h"

namespace interleave::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_into_options(const std::vector<Option>& options, const std::vector<std::string>& words) {
    po::options_description known;
    std::vector<std::string> names;
    for (const Option& option : options) {
        names.push_back("--" + option.name);
        const std::string name = option.letter == 0 ? option.name : option.name + ',' + option.letter;
        known.add_options()(name.c_str(), new po::untyped_value(!option.takes_value()));
    }
    try {
        // An abbreviation would become a promise that the next new option breaks.
        const int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
        return po::command_line_parser(words).options(known).style(style).run().options;
    } catch (const po::unknown_option& error) {
        const std::string name = error.get_option_name().substr(0, error.get_option_name().find('='));
        throw UsageError("there is no option `" + name + "`" + suggestion(name, names));
    } catch (const po::error& error) {
        throw UsageError(error.what());
    }
}

std::string checked_choice(const Option& option, const std::string& value) {
    if (option.choices.empty()) return value;
    for (const std::string& choice : option.choices) {
        if (boost::algorithm::to_lower_copy(choice) == boost::algorithm::to_lower_copy(value)) {
            return boost::algorithm::to_lower_copy(choice);
        }
    }
    throw UsageError("--" + option.name + " takes one of " + boost::algorithm::join(option.choices, ", ") + ", not `" +
                     value + "`");
}

void add_option(const Option& option, const std::vector<std::string>& given, Arguments::Values& values) {
    std::vector<std::string>& stored = values[option.name];
    if (!option.repeats && !stored.empty()) throw UsageError("--" + option.name + " is given more than once");
    for (const std::string& value : given) stored.push_back(checked_choice(option, value));
}

void add_operands(const Command& command, const std::vector<std::string>& words, Arguments::Values& values) {
    auto word = words.begin();
    for (const Operand& operand : command.operands) {
        if (word == words.end()) {
            if (operand.is_optional) return;
            throw UsageError(operand.name + " is missing: " + operand.help);
        }
        const auto end = operand.repeats ? words.end() : word + 1;
        values[operand.name].assign(word, end);
        word = end;
    }
    if (word != words.end()) throw UsageError("`" + *word + "` is one argument too many");
}

}  // namespace

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    const std::vector<Option> options = options_of(command);
    Arguments::Values values;
    std::vector<std::string> operands;
    for (const po::option& given : split_into_options(options, words)) {
        const auto option = std::ranges::find(options, given.string_key, &Option::name);
        if (option == options.end()) {
            operands.insert(operands.end(), given.value.begin(), given.value.end());
        } else {
            add_option(*option, given.value, values);
        }
    }
    if (!values.contains("help")) {
        add_operands(command, operands, values);
        for (const Option& option : options) {
            if (option.is_required && !values.contains(option.name)) {
                throw UsageError("--" + option.name + " is missing: " + option.help);
            }
        }
    }
    return Arguments(std::move(values));
}

std::string suggestion(const std::string& typo, const std::vector<std::string>& names) {
    return did_you_mean(typo, {names.begin(), names.end()});
}

}  // namespace interleave::cli
