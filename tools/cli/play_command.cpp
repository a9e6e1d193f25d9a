// `interleave play`: the game.
#include <iostream>
#include <optional>

#include "game/core/game.h"
#include "game/core/levels/move_text.h"
#include "game/core/loading.h"
#include "game/core/programs/move_code.h"
#include "game/local/level_folder.h"
#include "game/local/progress_file.h"
#include "game/server/browser.h"
#include "game/server/page.h"
#include "game/server/server.h"
#include "game/terminal/terminal_game.h"
#include "solver/program/program_space.h"
#include "src/language/source.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/level_files.h"
#include "tools/cli/program_input.h"
#include "tools/cli/program_trace.h"
#include "tools/cli/trace_input.h"

namespace interleave::cli {
namespace {

// A browser keeps drafts for each port, so the game tries the same one every time.
constexpr int usual_port = 7420;
constexpr int highest_port = 65535;
constexpr int usual_search_seconds = 30;

SearchOptions play_limits(const Arguments& arguments) {
    return {.max_memory = arguments.size("max-memory"),
            .timeout = arguments.seconds("timeout").value_or(usual_search_seconds)};
}

void bind_port(game::Server& server, const Arguments& arguments) {
    if (const auto port = arguments.number("port", 0, highest_port)) {
        if (server.bind(static_cast<int>(*port))) return;
        throw InputError("can't listen on port " + std::to_string(*port) +
                         ": it is in use or reserved; pick another with --port");
    }
    if (!server.bind(usual_port) && !server.bind(0)) throw InputError("can't listen on any port of 127.0.0.1");
}

void play_in_browser(const game::Game& game, const Arguments& arguments, std::ostream& out) {
    const InterruptGuard interrupts;
    game::Server server(game, page_files(), play_limits(arguments));
    bind_port(server, arguments);
    out << server.address() << '\n' << std::flush;
    log_note("The game runs until you choose Quit Game or press Ctrl-C.");
    std::optional<game::BrowserLaunch> browser;
    if (!arguments.has("no-open")) browser.emplace(server.address());
    server.run([&] {
        if (browser && browser->has_just_failed()) log_warning("no browser could be opened; go to " + server.address());
        return InterruptGuard::is_interrupted();
    });
}

void play_in_terminal(const game::Game& game, const Arguments& arguments) {
    if (arguments.has("port")) throw UsageError("--terminal starts no server, so it takes no --port");
    terminal::play(game, play_limits(arguments));
}

Loaded load_own(const game::LevelFolder& levels, const std::string& path) {
    const game::Script script = game::with_an_entry(levels.script_of(path));
    return program::load(script.files, script.options);
}

void print_warnings(const game::LevelFolder& levels) {
    for (const std::string& path : levels.paths()) {
        try {
            if (!is_program_path(path)) std::cerr << warnings_in(load_own(levels, path));
        } catch (const InputError& error) {
            log_detail(error.cause());  // the game shows it beside the level
        }
    }
}

api::Moves moves_of_trace(const LoadedProgram& loaded, const std::string& path) {
    const TraceFile file = read_trace_file(path);
    if (file.trace().moves.size() > most_moves_to_watch) {
        throw InputError("the trace has " + grouped(file.trace().moves.size()) +
                         " moves, and the board takes at most " + grouped(most_moves_to_watch) +
                         "; solve a smaller case, or read it with `replay`");
    }
    const program::Trace trace = program_trace_in(file, loaded.subject);
    const auto replayed = program::replay(*program::machine_for(loaded.subject), trace);
    if (const auto* illegal = std::get_if<IllegalMove>(&replayed)) throw file.error_for(*illegal);
    return game::move_codes(trace.moves);
}

api::Moves moves_of_trace(const Machine& machine, const std::string& path) {
    const TraceFile file = read_trace_file(machine, path);
    const auto replayed = replay(machine, file.trace());
    if (const auto* illegal = std::get_if<IllegalMove>(&replayed)) throw file.error_for(*illegal);
    return game::move_texts(machine, file.trace().moves);
}

// The options are for the player's own files.
void refuse_options_for_nothing(const Arguments& arguments) {
    const bool has_file = arguments.has("PATH") && !is_folder(arguments.text("PATH"));
    for (const OptionGroup& group : {override_options(), program_options()}) {
        for (const Option& option : group.options) {
            if (arguments.has(option.name) && !has_file)
                throw UsageError("--" + option.name + " needs one file to play");
        }
    }
    if (arguments.has("trace") && !has_file) throw UsageError("--trace needs the file that it is a trace of");
    for (const std::string option : {"with", "entry"}) {
        if (arguments.has(option) && !is_program_path(arguments.text("PATH")))
            throw UsageError("--" + option + " is for a C# program, and `" + arguments.text("PATH") +
                             "` is no .cs file");
    }
}

game::LevelFolder own_levels_in(const Arguments& arguments) {
    std::vector<compiler::SourceFile> files;
    add_companions(files, arguments);
    std::vector<std::string> companions;
    companions.reserve(files.size());
    for (const compiler::SourceFile& file : files) companions.push_back(file.name);
    game::LevelFolder levels(arguments.text("PATH"), compile_options_from(arguments), std::move(companions));
    print_warnings(levels);
    if (!arguments.has("trace")) return levels;
    Loaded loaded = load_own(levels, levels.paths().front());
    auto* level = std::get_if<Program>(&loaded);
    levels.open_at(level != nullptr ? moves_of_trace(Machine(std::move(*level)), arguments.text("trace"))
                                    : moves_of_trace(std::get<LoadedProgram>(loaded), arguments.text("trace")));
    return levels;
}

ExitCode run_play(const Arguments& arguments, std::ostream& out) {
    refuse_options_for_nothing(arguments);
    if (arguments.has("terminal") && arguments.has("trace") && arguments.text("trace") == "-")
        throw UsageError("--terminal reads keys from standard input, so the trace must be a file");
    std::optional<game::LevelFolder> own_levels;
    if (arguments.has("PATH")) own_levels.emplace(own_levels_in(arguments));
    game::ProgressFile progress(game::default_progress_path());
    game::Game game(progress, own_levels ? &*own_levels : nullptr);
    if (arguments.has("terminal")) {
        play_in_terminal(game, arguments);
    } else {
        play_in_browser(game, arguments, out);
    }
    return ExitCode::success;
}

}  // namespace

Command play_command() {
    return {
        .name = "play",
        .summary = "play Parallel Programming Simulator",
        .description =
            "Serves the game on this machine alone, prints its address and opens it in the browser. "
            "Progress is saved in interleave/progress.json under XDG_DATA_HOME.",
        .operands = {{.name = "PATH",
                      .help =
                          "a level, a .cs file, or a folder of them, to play beside the campaign; edits are picked up",
                      .is_optional = true}},
        .groups = {{"View",
                    {{"terminal", "", "play in this terminal, with no browser or server"},
                     {"trace", "TRACE", "open the file at the end of this trace, as `solve --json` prints it"}}},
                   override_options(),
                   program_options(),
                   {"Server",
                    {{"port", "N",
                      "the port to listen on, or 0 for any; by default " + std::to_string(usual_port) +
                          " if it is free"},
                     {"no-open", "", "don't open the browser"}}},
                   {"Resources",
                    {{"max-memory", "SIZE", "the memory that all searches share; by default, at most 2G"},
                     {"timeout", "SECONDS",
                      "how long one search may take; by default " + std::to_string(usual_search_seconds)}}}},
        .examples = {"play", "play --terminal", "play my-levels --no-open", "play Program.cs --trace bug.json"},
        .run = run_play,
    };
}

}  // namespace interleave::cli
