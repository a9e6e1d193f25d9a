#include "tools/cli/program_input.h"

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <set>

#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "src/language/unicode.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/level_files.h"

namespace interleave::cli {
namespace {

std::string identity_of(const std::string& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path, error);
    return error ? path : real.string();
}

}  // namespace

Operand level_or_program_operand() {
    Operand operand = level_operand();
    operand.help = "a .cs file, a level's file, - for a level on standard input, or the id of a shipped level";
    return operand;
}

OptionGroup program_options() {
    return {
        "C# programs",
        {{.name = "with",
          .value = "PATH",
          .help = "add a .cs file, or those under a folder but for bin and obj",
          .repeats = true},
         {"entry", "METHOD", "start at Class.Method, or at a test, and not at Main"},
         {.name = "bits", .help = "the processor's word; with 32, a long or a double tears", .choices = {"32", "64"}},
         {.name = "timeouts",
          .help = "when a timeout or a delay may run out: at any moment, or only when nothing else can go on",
          .choices = {"any", "last"}},
         {"pool", "N", "the most threads that the pool has; or none, for no limit"}}};
}

Option all_steps_option() {
    return {"all-steps", "", "give each move of a program's trace a row, private ones and the library's too"};
}

compiler::Options compile_options_from(const Arguments& arguments) {
    if (arguments.has("entry") && arguments.text("entry").empty()) throw UsageError("--entry takes Class.Method");
    return {.entry = arguments.text("entry"),
            .overrides = {overrides_from(arguments), arguments.optional_text("bits"),
                          arguments.optional_text("timeouts"), arguments.optional_text("pool")}};
}

bool names_program(const std::string& operand) {
    return is_program_path(operand) || is_shipped_program(operand);
}

std::vector<std::string> program_files_under(const std::string& folder) {
    return files_where(folder, is_program_path, [](const std::string& name) {
        return ascii_lower_case(name) == "bin" || ascii_lower_case(name) == "obj";
    });
}

compiler::SourceFile read_program_file(const std::string& path) {
    if (is_shipped_program(path)) {
        Input shipped = read_level(path);
        return {std::move(shipped.name), std::move(shipped.bytes)};
    }
    log_detail("reading " + path);
    return {path, read_file(path, program::most_file_bytes)};
}

void add_companions(std::vector<compiler::SourceFile>& files, const Arguments& arguments, const std::string& left_out) {
    std::set<std::string> seen{identity_of(left_out)};
    for (const compiler::SourceFile& file : files) seen.insert(identity_of(file.name));
    for (const std::string& given : arguments.all("with")) {
        const std::vector<std::string> paths = is_folder(given) ? program_files_under(given) : std::vector{given};
        if (paths.empty()) throw InputError("--with: the folder `" + printable(given) + "` has no .cs file");
        for (const std::string& path : paths) {
            if (!is_program_path(path) && std::filesystem::exists(path)) {
                throw InputError("--with takes a .cs file or a folder, and `" + printable(path) + "` is neither");
            }
            if (seen.insert(identity_of(path)).second) files.push_back(read_program_file(path));
        }
    }
}

std::vector<compiler::SourceFile> read_sources(const Arguments& arguments) {
    const std::string path = arguments.text("LEVEL");
    if (names_program(path)) {
        std::vector files{read_program_file(path)};
        add_companions(files, arguments);
        return files;
    }
    for (const std::string option : {"with", "entry"}) {
        if (!arguments.has(option)) continue;
        throw UsageError("--" + option + " is for a C# program, and `" + path + "` is no .cs file");
    }
    Input level = read_level(path);
    return {{std::move(level.name), std::move(level.bytes)}};
}

std::string warnings_in(const Loaded& loaded) {
    if (const auto* level = std::get_if<Program>(&loaded)) return warnings_of(*level);
    std::string text;
    for (const std::string& warning : std::get<LoadedProgram>(loaded).warnings) text += warning + '\n';
    return text;
}

Loaded load_level_or_program(const Arguments& arguments) {
    const compiler::Options options = compile_options_from(arguments);
    Loaded loaded = program::load(read_sources(arguments), options);
    std::cerr << warnings_in(loaded);
    return loaded;
}

void refuse_program(const std::string& path, const std::string& who, const std::string& why) {
    if (!names_program(path) || is_folder(path)) return;
    throw InputError(who + " takes a level, and `" + printable(path) + "` is a C# program: " + why);
}

}  // namespace interleave::cli
