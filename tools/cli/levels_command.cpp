// `interleave levels`: lists the shipped levels, or prints one.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <ostream>
#include <vector>

#include "solver/program/load.h"
#include "src/compiler/header_comments.h"
#include "src/csharp/parse.h"
#include "src/language/load.h"
#include "src/shipped/shipped.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

std::string title_of(const EmbeddedFile& file) {
    const std::string path(file.path);
    if (!program::is_program_path(path)) return load_program(path, file.bytes).headers.title;
    return compiler::settings_of(*csharp::parse_file(path, file.bytes), {}, false).headers.title;
}

void list_shipped_levels(bool as_json, std::ostream& out) {
    auto entries = nlohmann::ordered_json::array();
    Table table({{"Id"}, {"Title"}});
    std::vector<EmbeddedFile> files = shipped_inputs(".level");
    // Without the extension, a level comes before its repair.
    std::ranges::sort(files, {}, [](const EmbeddedFile& file) { return file.path.substr(0, file.path.rfind('.')); });
    for (const EmbeddedFile& file : files) {
        const std::string title = title_of(file);
        entries.push_back({{"id", file.id()}, {"title", title}, {"path", file.path}});
        table.add_row({std::string(file.id()), title});
    }
    if (as_json) {
        print_json(out, {{"format", 1}, {"levels", entries}});
    } else {
        table.print(out);
    }
}

ExitCode run_levels(const Arguments& arguments, std::ostream& out) {
    if (!arguments.has("ID")) {
        list_shipped_levels(arguments.has("json"), out);
    } else if (const Input level = read_shipped(arguments.text("ID"), ".level"); arguments.has("json")) {
        print_json(out, {{"format", 1}, {"id", arguments.text("ID")}, {"text", level.bytes}});
    } else {
        out << level.bytes;
    }
    return ExitCode::success;
}

}  // namespace

Command levels_command() {
    return {
        .name = "levels",
        .summary = "list the shipped levels, or print one",
        .description =
            "Lists the ids that other commands take as LEVEL. With an id, prints that level's file, "
            "to read or to start your own from.",
        .operands = {{.name = "ID", .help = "the id of a shipped level", .is_optional = true, .takes_level_id = true}},
        .groups = {{"Output", {json_option()}}},
        .examples = {"levels"},
        .run = run_levels,
    };
}

}  // namespace interleave::cli
