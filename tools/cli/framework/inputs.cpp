// Reads levels and other inputs from files, standard input or the shipped files.
#include "tools/cli/framework/inputs.h"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <filesystem>
#include <iterator>

#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/limits.h"
#include "src/shipped/shipped.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/parse.h"

namespace interleave::cli {
namespace {

std::vector<std::string> names_in(const auto& table) {
    std::vector<std::string> names;
    for (const auto& row : table) names.emplace_back(row.name);
    return names;
}

std::optional<EmbeddedFile> shipped_by_id(const std::string& id, std::string_view extension) {
    return extension == ".level" ? find_shipped_level(id) : find_shipped(id, extension);
}

bool may_be_id(const std::string& operand) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(operand, error);
    const bool is_file = std::filesystem::exists(status) && !std::filesystem::is_directory(status);
    return !is_file && operand.find('/') == std::string::npos;
}

std::string nearest_shipped(const std::string& id, std::string_view extension) {
    std::vector<std::string> ids;
    for (const EmbeddedFile& file : shipped_inputs(extension)) ids.emplace_back(file.id());
    const std::string nearest = suggestion(id, ids);
    return nearest.empty() && extension == ".level" ? "; `interleave levels` lists the ids" : nearest;
}

std::pair<std::string, std::string> split_definition(const std::string& definition) {
    const std::size_t equals = definition.find('=');
    std::string name = boost::algorithm::trim_copy(definition.substr(0, equals));
    if (equals == std::string::npos || name.empty()) throw UsageError("-D takes NAME=VALUE, not `" + definition + "`");
    return {std::move(name), boost::algorithm::trim_copy(definition.substr(equals + 1))};
}

}  // namespace

Input read_input(const std::string& operand, std::size_t max_bytes, std::string_view extension) {
    log_detail("reading " + operand);
    if (operand == "-") return {"<stdin>", read_standard_input(max_bytes)};
    if (!extension.empty() && may_be_id(operand)) {
        if (shipped_by_id(operand, extension)) return read_shipped(operand, extension);
        if (std::error_code error; !std::filesystem::exists(operand, error)) {
            throw InputError("there is no file `" + operand + "`, and nothing shipped has that id" +
                             nearest_shipped(operand, extension));
        }
    }
    return {operand, read_file(operand, max_bytes)};
}

Input read_shipped(const std::string& id, std::string_view extension) {
    const std::optional<EmbeddedFile> file = shipped_by_id(id, extension);
    if (!file) throw InputError("nothing shipped has the id `" + id + "`" + nearest_shipped(id, extension));
    return {id + std::string(file->path.substr(file->path.rfind('.'))), std::string(file->bytes)};
}

Input read_level(const std::string& operand) {
    return read_input(operand, limits::file_bytes, ".level");
}

bool is_shipped_program(const std::string& operand) {
    return may_be_id(operand) && find_shipped(operand, ".cs");
}

std::vector<EmbeddedFile> shipped_inputs(std::string_view extension) {
    std::vector<EmbeddedFile> files = shipped_files_of_type(extension);
    if (extension == ".level") std::ranges::copy(shipped_files_of_type(".cs"), std::back_inserter(files));
    return files;
}

Operand level_operand() {
    return {
        .name = "LEVEL", .help = "a file, - for standard input, or the id of a shipped level", .takes_level_id = true};
}

OptionGroup override_options() {
    return {
        "Changes to the level or the program, for this run",
        {
            {.name = "define", .value = "NAME=VALUE", .help = "replace a constant", .letter = 'D', .repeats = true},
            {"goal", "KINDS", "the wins that count, separated by commas: " + list_or_none(names_in(win_rows))},
            {.name = "memory", .help = "the memory model", .choices = names_in(memory_models)},
            {"allow", "MOVES", "extra moves, separated by commas: " + list_or_none(names_in(allowances)) + "; or none"},
            {"capacity", "N", "most items in one queue, pending writes in one cache, or writes in one history"},
            {.name = "property",
             .value = "FORMULA",
             .help = "a formula of temporal logic to check, in place of a level's own",
             .repeats = true},
            {.name = "fairness",
             .help = "the runs that count for a property: weakly fair ones, the default, or all",
             .choices = names_in(fairness_rules)},
        }};
}

Overrides overrides_from(const Arguments& arguments) {
    Overrides overrides{.goal = arguments.optional_text("goal"),
                        .memory = arguments.optional_text("memory"),
                        .allow = arguments.optional_text("allow"),
                        .capacity = arguments.optional_text("capacity"),
                        .properties = arguments.all("property"),
                        .fairness = arguments.optional_text("fairness")};
    for (const std::string& definition : arguments.all("define")) {
        auto constant = split_definition(definition);
        if (std::ranges::any_of(overrides.constants, [&](const auto& old) { return old.first == constant.first; })) {
            throw UsageError("-D sets `" + constant.first + "` more than once");
        }
        overrides.constants.push_back(std::move(constant));
    }
    return overrides;
}

std::string warnings_of(const Program& program) {
    std::string text;
    for (const Diagnostic& warning : program.warnings) text += warning_text(program.source, warning) + '\n';
    return text;
}

}  // namespace interleave::cli
