// Runs a trace through a program's rules and says how it ends.
#pragma once
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "solver/program/run_watch.h"
#include "src/machine/replay.h"
#include "src/runtime/playback.h"

namespace interleave::program {

// In a trace a move's `thread` is a serial, which a thread keeps for life, and not its place in a state.
struct Trace {
    std::vector<runtime::Move> moves;
    std::optional<std::size_t> loop;  // for starvation or a property, the move at which the cycle starts
    bool operator==(const Trace&) const = default;
};

struct Replay {
    Outcome outcome = Outcome::open;
    std::optional<WinKind> win;
    runtime::State state;                // the last one; after an end, the one before the last move
    std::vector<int> serials;            // of that state's threads
    std::optional<runtime::Story> last;  // of the last move
    bool program_ended = false;
    std::optional<int> victim;  // the serial of the thread that starves or is stuck
    std::string loop_fault;     // why the trace's loop is no win, as a clause
    Breach breach;              // of a win by `property`
    Past past;                  // of the states before the last
};

// Whether the only state that can win is one in which no thread has a step.
[[nodiscard]] bool wins_only_at_rest(const runtime::Machine& machine);

using StoryObserver = std::function<void(const runtime::Story&)>;

// Plays on from where the playback stands, and leaves it at the end, so that its snapshot can be taken. It uses no
// search, so it can check the wins that one reports; judge_trace() adds `stuck`. `past` is of the states before.
[[nodiscard]] std::variant<Replay, IllegalMove> replay(const runtime::Machine& machine, runtime::Playback& playback,
                                                       const Trace& trace, const StoryObserver& observe = {},
                                                       Past past = {});
[[nodiscard]] std::variant<Replay, IllegalMove> replay(const runtime::Machine& machine, const Trace& trace);

// Plays legal moves that name threads by their places, as a state's own do, and gives them with serials.
[[nodiscard]] std::vector<runtime::Move> with_serials(runtime::Playback& playback,
                                                      std::span<const runtime::Move> moves);

// Drops the moves of a trace that come after its first win, and gives how it then ends. Nothing if it is not legal.
[[nodiscard]] std::optional<Replay> replay_to_first_win(const runtime::Machine& machine, Trace& trace);

[[nodiscard]] int count_switches(std::span<const runtime::Move> moves);

}  // namespace interleave::program
