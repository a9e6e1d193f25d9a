// `interleave ctf run`: one live match, told or drawn as it goes.
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#include "game/match/live_match.h"
#include "src/ctf/describe.h"
#include "src/ctf/trace_json.h"
#include "src/io/terminal_text.h"
#include "tools/cli/commands.h"
#include "tools/cli/ctf_common.h"
#include "tools/cli/framework/log.h"
#include "tools/cli/framework/output.h"
#include "tools/cli/framework/search_control.h"

namespace interleave::cli {
namespace {

constexpr int default_frame_milliseconds = 300;
constexpr int longest_frame_milliseconds = 60'000;

// On a terminal each frame replaces the last; elsewhere they follow one another, whole and at once.
class BoardWatcher {
public:
    BoardWatcher(const Arguments& arguments, std::ostream& out, std::string heading)
        : out_(arguments.has("json") ? &std::cerr : &out),
          descriptor_(arguments.has("json") ? STDERR_FILENO : STDOUT_FILENO),
          is_terminal_(::isatty(descriptor_) != 0),
          heading_(std::move(heading)),
          pause_(static_cast<int>(arguments.number("delay", 0, longest_frame_milliseconds)
                                      .value_or(is_terminal_ ? default_frame_milliseconds : 0))) {}

    void show(const ctf::Match& match) const {
        if (is_terminal_) {
            draw_on_terminal(match);
        } else {
            *out_ << '\n'
                  << caption(match) << '\n'
                  << draw_board(match, {{}, match.rules().board().width, match.rules().board().height}, false);
        }
        out_->flush();
        // Only for the eye: both teams are waiting for the master. Unlike a sleep, Ctrl-C ends it.
        if (!match.outcome() && pause_ > 0) ::poll(nullptr, 0, pause_);
    }

private:
    static std::string caption(const ctf::Match& match) {
        return match.turns().empty() ? "The start" : turn_text(match, match.turns().back());
    }

    static bool wants_colour() {
        const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): the master has one thread
        return refusal == nullptr || *refusal == '\0';
    }

    void draw_on_terminal(const ctf::Match& match) const {
        constexpr int lines_of_text = 4;
        winsize size{};
        if (::ioctl(descriptor_, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) size = {.ws_row = 24, .ws_col = 80};
        const ctf::Window window = window_for(match, size.ws_col, size.ws_row - lines_of_text);
        const ctf::Board& board = match.rules().board();
        const bool is_whole = window.width == board.width && window.height == board.height;
        const std::string heading = is_whole ? heading_ : "From " + text_of(window.corner) + " of " + heading_;
        *out_ << "\x1b[H\x1b[J" + clipped(heading, size.ws_col) + '\n' + clipped(caption(match), size.ws_col) + '\n' +
                     draw_board(match, window, wants_colour());
    }

    std::ostream* out_;
    int descriptor_;
    bool is_terminal_;
    std::string heading_;
    int pause_;
};

ctf::LiveOptions live_options(const Arguments& arguments, std::ostream& out, const std::string& heading) {
    ctf::LiveOptions options{.is_interrupted = InterruptGuard::is_interrupted};
    if (const auto seconds = arguments.seconds("turn-timeout"))
        options.turn_timeout = std::chrono::duration<double>(*seconds);
    std::function<void(const ctf::Match&)> show_start = [](const ctf::Match&) {};
    if (arguments.has("watch")) {
        show_start = [watcher = BoardWatcher(arguments, out, heading)](const ctf::Match& match) {
            watcher.show(match);
        };
        options.on_turn = show_start;
    } else if (arguments.has("delay")) {
        throw UsageError("--delay is the time between the frames of --watch, so it needs that too");
    } else if (!arguments.has("json")) {
        options.on_turn = [&out](const ctf::Match& match) { out << turn_text(match, match.turns().back()) << '\n'; };
    }
    options.on_start = [show_start](const ctf::Match& match, const ctf::PerTeam<int>& process_ids) {
        for (const ctf::Team team : ctf::teams) {
            log_detail("the " + std::string(name_of(team)) + " team is process " + std::to_string(process_ids[team]));
        }
        show_start(match);
    };
    return options;
}

ExitCode run_live_match(const Arguments& arguments, std::ostream& out) {
    const NamedBoard board = load_board(arguments);
    const ctf::Rules rules(board.board, settings_from(arguments, board.settings));
    const std::string heading = board_summary(board) + "; " + describe(rules.settings());
    const ctf::LiveOptions options = live_options(arguments, out, heading);
    if (!arguments.has("json")) out << heading << '\n';
    const InterruptGuard interrupts;
    try {
        const ctf::Match match = play_live(rules, options);
        if (arguments.has("json")) {
            nlohmann::ordered_json document = result_json(match);
            document["trace"] = ctf::json_of(match.trace());
            print_json(out, document);
        } else {
            out << describe_result(match) << '\n';
        }
        return ExitCode::success;
    } catch (const ctf::MatchFault& fault) {
        out.flush();
        std::cerr << "interleave: error: " << fault.what() << '\n';
        return ExitCode::unknown;
    }
}

}  // namespace

Command ctf_run_command() {
    return {
        .name = "ctf run",
        .summary = "play one match of Capture the Flag on real processes and threads",
        .description =
            "The game master and the two teams are three processes, and each player is a thread. Where the "
            "rules leave the order open, the operating system decides, so two runs may end differently.",
        .operands = {board_operand()},
        .groups = {strategy_options(),
                   {"Output",
                    {json_option(),
                     {"watch", "", "draw the board after each turn; with --json, on standard error"},
                     {"delay", "MILLISECONDS",
                      "how long --watch shows each turn; by default, " + std::to_string(default_frame_milliseconds) +
                          " on a terminal"}}},
                   {"Faults",
                    {{"turn-timeout", "SECONDS",
                      "a team that takes longer over one turn has hung; by default, " +
                          std::to_string(ctf::default_turn_timeout.count())}}}},
        .examples = {"ctf run skirmish --watch", "ctf run meadow --red round-robin --blue fair --quantum 6"},
        .run = run_live_match,
    };
}

}  // namespace interleave::cli
