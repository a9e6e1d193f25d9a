// `interleave generate`: makes a puzzle from a seed, or one for each name in a list.
#include <filesystem>
#include <nlohmann/json.hpp>
#include <ostream>

#include "solver/generate/class_list.h"
#include "solver/program/load.h"
#include "src/io/files.h"
#include "src/io/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/output.h"

namespace interleave::cli {
namespace {

// Gives the path of the repair.
std::string write_puzzle(const std::string& path, const generate::Puzzle& puzzle) {
    constexpr std::string_view extension = ".level";
    std::string repair = path.substr(0, path.size() - (path.ends_with(extension) ? extension.size() : 0));
    repair += ".fixed.level";
    if (program::is_program_path(path)) throw UsageError("a puzzle is a level, so its file can't end in .cs");
    std::error_code unknown;
    if (std::filesystem::exists(repair, unknown) && !std::filesystem::exists(path, unknown))
        throw InputError("the repair would replace `" + printable(repair) + "`; move that, or pick another name");
    write_file_atomically(path, puzzle.level);
    write_file_atomically(repair, puzzle.repair);
    return repair;
}

nlohmann::ordered_json puzzle_json(const std::string& seed, const generate::Puzzle& puzzle) {
    using Json = nlohmann::ordered_json;
    return {{"seed", seed},
            {"topic", puzzle.topic},
            {"expect", puzzle.par > 0 ? "winnable" : "safe"},
            {"par", puzzle.par > 0 ? Json(puzzle.par) : Json()}};
}

void generate_one(const generate::Order& order, const Arguments& arguments, std::ostream& out) {
    const generate::Puzzle puzzle = generate::puzzle_for(order);
    const std::optional<std::string> path = arguments.optional_text("output");
    const bool is_written = path && *path != "-";
    const std::string repair = is_written ? write_puzzle(*path, puzzle) : "";
    if (arguments.has("json")) {
        nlohmann::ordered_json json = {{"format", 1}, {"difficulty", order.difficulty}};
        json.update(puzzle_json(order.seed, puzzle));
        json["level"] = puzzle.level;
        json["repair"] = puzzle.repair;
        print_json(out, json);
    } else if (is_written) {
        print_paragraph(out, "Wrote " + *path + ", and its repair " + repair + '.');
    } else {
        out << puzzle.level;
    }
}

void generate_for_class(const generate::Order& order, const Arguments& arguments, std::ostream& out) {
    if (!arguments.has("output")) throw UsageError("--names needs -o, with the folder to write the levels to");
    const Input list = read_input(arguments.text("names"), limits::file_bytes);
    const std::vector<generate::Pupil> pupils = generate::read_class_list(Source(list.name, list.bytes));
    const std::filesystem::path folder = arguments.text("output");
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw InputError("can't make the folder `" + printable(folder.string()) + "`: " + error.message());

    auto entries = nlohmann::ordered_json::array();
    Table table({{"Name"}, {"File"}, {"Topic"}, {"Par", true}});
    for (const auto& [pupil, seed, puzzle] : generate::handouts_for(pupils, order)) {
        const std::string path = (folder / (pupil.stem + ".level")).string();
        write_puzzle(path, puzzle);
        entries.push_back({{"name", pupil.name}, {"path", path}});
        entries.back().update(puzzle_json(seed, puzzle));
        table.add_row({pupil.name, path, puzzle.topic, puzzle.par > 0 ? std::to_string(puzzle.par) : "safe"});
    }
    if (arguments.has("json")) {
        print_json(out, {{"format", 1}, {"difficulty", order.difficulty}, {"levels", entries}});
    } else {
        table.print(out);
    }
}

ExitCode run_generate(const Arguments& arguments, std::ostream& out) {
    if (!arguments.has("seed") && !arguments.has("names")) throw UsageError("give a --seed, which may be any text");
    const std::uint64_t difficulty =
        arguments.number("difficulty", 1, generate::hardest).value_or(generate::usual_difficulty);
    const generate::Order order{arguments.text("seed"), static_cast<int>(difficulty), arguments.text("topic")};
    (arguments.has("names") ? generate_for_class : generate_one)(order, arguments, out);
    return ExitCode::success;
}

}  // namespace

Command generate_command() {
    return {
        .name = "generate",
        .summary = "make a new level from a seed, or one for each name in a list",
        .description =
            "Builds a correct program from parts, plants one mistake in it or, about one time in six, none, and prints "
            "it as a level with its par, hints and lesson. The same options give the same level on every machine.",
        .groups =
            {{"Puzzle",
              {{.name = "seed", .value = "TEXT", .help = "any text; a date such as 2027-01-31 gives that day's puzzle"},
               {.name = "difficulty", .value = "N", .help = "from 1 to 5; the default is 3"},
               {.name = "topic", .help = "what the mistake is about", .choices = generate::topics()},
               {.name = "names", .value = "FILE", .help = "make a different level for each line of this list"}}},
             {"Output",
              {{.name = "output",
                .value = "FILE",
                .help = "write the level here, and its repair beside it; with --names, a folder",
                .letter = 'o'},
               json_option()}}},
        .examples = {"generate --seed teapot --difficulty 2", "generate --seed teapot --topic queues -o teapot.level",
                     "generate --names class.txt --seed week-3 --difficulty 3 -o week-3"},
        .run = run_generate,
    };
}

}  // namespace interleave::cli
