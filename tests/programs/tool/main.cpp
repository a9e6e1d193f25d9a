// Runs or searches a C# program, and shows it raw: the library's frames too. For work on the compiler and the library.
#include <algorithm>
#include <deque>
#include <filesystem>
#include <iostream>
#include <string>
#include <vector>

#include "solver/program/outcomes.h"
#include "solver/program/program_space.h"
#include "src/compiler/level_compile.h"
#include "src/io/files.h"
#include "src/shipped/embedded.h"
#include "tests/programs/tool/raw_story.h"

namespace interleave::program {
namespace {

constexpr std::string_view usage = R"(Usage: try_program [OPTION...] FILE...
Runs one schedule, and prints what the program does.
  --solve, --outcomes   search instead
  --trace               show each move of the one schedule
  --library DIR         read the library from this folder
  --entry NAME, --memory MODEL, --timeouts WHEN, --pool N, --goal KINDS, -D NAME=VALUE
  --reduce none, --max-states N, --timeout SECONDS
)";

constexpr std::size_t most_bytes = std::size_t{1} << 24;

struct Request {
    std::string mode;
    std::string library;
    std::vector<compiler::SourceFile> files;
    compiler::Options compiling;
    SolveOptions solving{.search = {.workers = 1, .max_memory = std::uint64_t{1} << 30}};
};

void set_option(Request& request, const std::string& name, const std::string& value) {
    compiler::ProgramOverrides& overrides = request.compiling.overrides;
    if (name == "--library") {
        request.library = value;
    } else if (name == "--entry") {
        request.compiling.entry = value;
    } else if (name == "--memory") {
        overrides.memory = value;
    } else if (name == "--goal") {
        overrides.goal = value;
    } else if (name == "--timeouts") {
        overrides.timeouts = value;
    } else if (name == "--pool") {
        overrides.pool = value;
    } else if (name == "-D") {
        const std::size_t sign = std::min(value.find('='), value.size());
        overrides.constants.emplace_back(value.substr(0, sign), value.substr(std::min(sign + 1, value.size())));
    } else if (name == "--reduce") {
        request.solving.reduce = value == "none" ? Reduce::none : Reduce::automatic;
    } else if (name == "--max-states") {
        request.solving.search.max_states = std::stoull(value);
    } else if (name == "--timeout") {
        request.solving.search.timeout = std::stod(value);
    } else {
        throw InputError("there is no option " + name + "\n" + std::string(usage));
    }
}

Request request_of(const std::vector<std::string>& arguments) {
    Request request;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string& argument = arguments[index];
        if (argument == "--solve" || argument == "--outcomes" || argument == "--trace") {
            request.mode = argument;
        } else if (!argument.starts_with('-')) {
            request.files.push_back({argument, read_file(argument, most_bytes)});
        } else {
            set_option(request, argument, ++index < arguments.size() ? arguments[index] : "");
        }
    }
    if (request.files.empty()) throw InputError("no file was given\n" + std::string(usage));
    return request;
}

compiler::Compiled compiled_from(const Request& request) {
    const compiler::SourceFile& first = request.files.front();
    if (first.name.ends_with(".level")) return compiler::compile_level(first, request.compiling.overrides);
    if (request.library.empty()) return compiler::compile(request.files, request.compiling);
    // An image may point into the library's text.
    static std::deque<std::string> texts;
    std::vector<EmbeddedFile> library;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(request.library)) {
        if (entry.path().extension() != ".cs") continue;
        const std::string& path = texts.emplace_back(entry.path().lexically_relative(request.library).generic_string());
        library.push_back({path, texts.emplace_back(read_file(entry.path().string(), most_bytes))});
    }
    std::ranges::sort(library, {}, &EmbeddedFile::path);
    return compiler::Project(request.files, library).compile(request.compiling);
}

// Stays with a thread for a while, and lets time pass only when nothing else can happen or much has.
std::optional<runtime::Move> next_move(runtime::Playback& playback, int last_serial, int moves_made) {
    constexpr int slice = 200;
    const std::vector<int> serials = playback.serials();
    const bool must_yield = moves_made % slice == slice - 1;
    const bool is_patient = moves_made % (slice * slice) < slice * (slice - 2);
    const auto rank = [&](const runtime::Successor& each) {
        const int serial = serials[each.move.thread];
        return std::tuple(each.is_timeout && is_patient, each.is_timeout ? each.milliseconds : 0,
                          serial < last_serial + (must_yield ? 1 : 0), serial);
    };
    const std::span<const runtime::Successor> successors = playback.expand().successors;
    if (successors.empty()) return std::nullopt;
    return std::ranges::min_element(successors, {}, rank)->move;
}

int run_once(const Subject& subject, bool shows_moves) {
    const std::unique_ptr<runtime::Machine> machine = machine_for(as_sequential(subject));
    runtime::Playback playback(*machine);
    int last_serial = 0;
    for (int made = 0; std::ranges::any_of(playback.expand().threads, &runtime::Standing::is_owed_progress); ++made) {
        const std::optional<runtime::Move> move = next_move(playback, last_serial, made);
        if (!move) {
            std::cerr << "deadlock\n" << raw_threads(*subject.image, playback.snapshot());
            return 1;
        }
        const runtime::Story story = playback.play(*move).value();
        last_serial = story.thread;
        std::cout << (shows_moves ? raw_move(*subject.image, story) : story.successor.output) << std::flush;
        if (story.successor.result == runtime::Result::continues) continue;
        if (story.successor.result == runtime::Result::exits) break;
        std::cerr << raw_ending(*subject.image, story);
        return 1;
    }
    return 0;
}

void show_effort(const Subject& subject, const Effort& effort) {
    if (effort.reason) std::cout << " reason=" << name_of(*effort.reason);
    std::cout << " states=" << effort.states << " transitions=" << effort.transitions << " seconds=" << effort.seconds;
    for (const std::string& reduction : effort.reductions) std::cout << " +" << reduction;
    std::cout << (effort.bounds_staleness ? " staleness\n" : "\n");
    for (const Cut& cut : effort.cuts)
        std::cout << "cut at " << raw_place(*subject.image, cut.place) << ": " << cut.cause << '\n';
    for (const std::string& assumption : effort.assumptions) std::cout << "assumes " << assumption << '\n';
}

int show_solution(const Subject& subject, const SolveOptions& options) {
    const Solution solution = solve(subject, options);
    std::cout << name_of(solution.verdict);
    if (solution.win) {
        std::cout << ' ' << name_of(*solution.win) << " length=" << solution.trace.moves.size()
                  << (solution.optimal ? " optimal" : "") << (solution.assumes_sequential ? " sequential" : "");
    }
    show_effort(subject, solution);
    if (!solution.win) return solution.reason ? 3 : 0;
    const auto machine = machine_for(solution.assumes_sequential ? as_sequential(subject) : subject);
    runtime::Playback playback(*machine);
    const auto show = [&](const runtime::Story& story) { std::cout << raw_move(*subject.image, story); };
    const Replay end = std::get<Replay>(replay(*machine, playback, solution.trace, show));
    std::cout << (end.program_ended ? raw_ending(*subject.image, *end.last)
                                    : raw_threads(*subject.image, playback.snapshot()));
    return 1;
}

int show_outcomes(const Subject& subject, const SolveOptions& options) {
    const Outcomes outcomes = outcomes_of(subject, options);
    std::cout << outcomes.all.size() << " outcomes";
    show_effort(subject, outcomes);
    for (const RunOutcome& outcome : outcomes.all) {
        std::cout << "--- " << (outcome.ending ? name_of(*outcome.ending) : "ends") << '\n';
        for (const std::string& line : outcome.output) std::cout << line << '\n';
    }
    return outcomes.reason ? 3 : 0;
}

int run(const std::vector<std::string>& arguments) {
    const Request request = request_of(arguments);
    const Subject subject = subject_of(compiled_from(request));
    if (request.mode == "--solve") return show_solution(subject, request.solving);
    if (request.mode == "--outcomes") return show_outcomes(subject, request.solving);
    return run_once(subject, request.mode == "--trace");
}

}  // namespace
}  // namespace interleave::program

int main(int count, char** arguments) {
    try {
        return interleave::program::run({arguments + 1, arguments + count});
    } catch (const std::exception& fault) {
        std::cerr << fault.what() << '\n';
        return 2;
    }
}
