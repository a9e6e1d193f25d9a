// `interleave ctf boards`: lists the shipped boards and puzzles, or prints one.
#include <nlohmann/json.hpp>
#include <ostream>

#include "src/ctf/describe.h"
#include "src/ctf/puzzle.h"
#include "src/shipped/shipped.h"
#include "tools/cli/commands.h"
#include "tools/cli/ctf_common.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

void list_shipped_boards(bool as_json, std::ostream& out) {
    auto entries = nlohmann::ordered_json::array();
    Table table({{"Id"}, {"Kind"}, {"Board"}});
    const auto add = [&](const EmbeddedFile& file, const std::string& kind, const ctf::Board& board) {
        entries.push_back({{"id", file.id()},
                           {"kind", kind},
                           {"width", board.width},
                           {"height", board.height},
                           {"players", board.team_size()}});
        table.add_row({std::string(file.id()), kind, describe(board)});
    };
    for (const EmbeddedFile& file : shipped_files_of_type(ctf::board_extension)) {
        add(file, "board", ctf::read_board(Source(std::string(file.path), file.bytes)));
    }
    for (const EmbeddedFile& file : shipped_files_of_type(ctf::puzzle_extension)) {
        add(file, "puzzle", ctf::read_puzzle(Source(std::string(file.path), file.bytes)).board);
    }
    if (as_json) {
        print_json(out, {{"format", 1}, {"boards", entries}});
    } else {
        table.print(out);
    }
}

ExitCode run_ctf_boards(const Arguments& arguments, std::ostream& out) {
    if (!arguments.has("ID")) {
        list_shipped_boards(arguments.has("json"), out);
        return ExitCode::success;
    }
    const std::string id = arguments.text("ID");
    const Input file = read_shipped(id, board_extension_for(id));
    if (arguments.has("json")) {
        print_json(out, {{"format", 1}, {"id", id}, {"text", file.bytes}});
    } else {
        out << file.bytes;
    }
    return ExitCode::success;
}

}  // namespace

Command ctf_boards_command() {
    return {
        .name = "ctf boards",
        .summary = "list the shipped boards and puzzles, or print one",
        .description =
            "Lists the ids that the other ctf commands take as BOARD. With an id, prints that file, to start your own "
            "from.",
        .operands = {{.name = "ID", .help = "the id of a shipped board or puzzle", .is_optional = true}},
        .groups = {{"Output", {json_option()}}},
        .examples = {"ctf boards", "ctf boards skirmish"},
        .run = run_ctf_boards,
    };
}

}  // namespace interleave::cli
