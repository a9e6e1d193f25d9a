// Runs a trace through a level's rules and says how it ends.
#pragma once
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "src/machine/machine.h"

namespace interleave {

enum class Outcome : std::uint8_t { won, lost, open };

struct IllegalMove {
    std::size_t index = 0;  // counts from 0
    std::string reason;
};

struct Replay {
    Outcome outcome = Outcome::open;
    std::optional<WinKind> win;
    State state;                     // the last one; after an end, how far the last step got
    std::optional<MoveReport> last;  // of the last move
    bool program_ended = false;
    std::optional<ThreadId> victim;    // the thread that starves or is stuck
    std::optional<ThreadId> ended_by;  // the thread whose step ended the program
    std::string loop_fault;            // why the trace's loop is no win, as a clause
    int property = -1;                 // the one that is broken, into Program::properties
    Lasso lasso;                       // the run, as that property sees it
};

// Sees each move. The transition is changed in place by the next.
using MoveObserver = std::function<void(const Transition&)>;

// Uses nothing from solver/, so it can check the wins that the solver reports. Only a search can
// tell `stuck`; judge_trace() in solver/ adds that.
[[nodiscard]] std::variant<Replay, IllegalMove> replay(const Machine& machine, const Trace& trace,
                                                       const MoveObserver& observe = {});

// "won", "lost" or "open".
[[nodiscard]] std::string_view name_of(Outcome outcome);

}  // namespace interleave
