// `interleave play`: the game.
#include <iostream>
#include <optional>

#include "game/core/game.h"
#include "game/local/level_folder.h"
#include "game/local/progress_file.h"
#include "game/server/browser.h"
#include "game/server/page.h"
#include "game/server/server.h"
#include "game/terminal/terminal_game.h"
#include "src/language/source.h"
#include "tools/cli/commands.h"
#include "tools/cli/framework/inputs.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/search_control.h"
#include "tools/cli/program_input.h"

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

void print_warnings(const game::LevelFolder& levels) {
    for (const std::string& path : levels.paths()) {
        try {
            std::cerr << warnings_of(load_program(path, levels.read(path)));
        } catch (const InputError& error) {
            log_detail(error.cause());  // the game shows it beside the level
        }
    }
}

ExitCode run_play(const Arguments& arguments, std::ostream& out) {
    refuse_program(arguments.text("PATH"), "the game", "check it with `interleave solve`");
    std::optional<game::LevelFolder> own_levels;
    if (arguments.has("PATH")) own_levels.emplace(arguments.text("PATH"));
    if (own_levels) print_warnings(*own_levels);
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
                      .help = "a level, or a folder of levels, to play beside the campaign; edits are picked up",
                      .is_optional = true}},
        .groups = {{"View", {{"terminal", "", "play in this terminal, with no browser or server"}}},
                   {"Server",
                    {{"port", "N",
                      "the port to listen on, or 0 for any; by default " + std::to_string(usual_port) +
                          " if it is free"},
                     {"no-open", "", "don't open the browser"}}},
                   {"Resources",
                    {{"max-memory", "SIZE", "the memory that all searches share; by default, at most 2G"},
                     {"timeout", "SECONDS",
                      "how long one search may take; by default " + std::to_string(usual_search_seconds)}}}},
        .examples = {"play", "play --terminal", "play my-levels --no-open"},
        .run = run_play,
    };
}

}  // namespace interleave::cli
