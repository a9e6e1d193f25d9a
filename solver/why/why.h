// Says why a winning trace wins: the context switches that it can't do without, and what raced at each.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "solver/program/replay.h"
#include "src/machine/replay.h"

namespace interleave::why {

struct Access {
    int thread = 0;                   // in a program, a serial
    std::optional<std::size_t> move;  // in the trace; none for what the thread has yet to do
    int line = 0;
    std::string text;  // "reads `counter` = 0"
};

struct Cause {
    std::optional<std::size_t> switch_before;  // the first move after the switch; none if the cause is no switch
    std::vector<Access> accesses;              // two at most, the earlier first
    std::string text;                          // a sentence
};

struct Explanation {
    std::string summary;        // a sentence or two
    std::vector<Cause> causes;  // in the order of the trace
    bool is_complete = true;    // if not, the bound on the work left some switches untried
};

// How the trace ends.
struct Ending {
    WinKind win = WinKind::failure;
    std::optional<int> victim;  // the thread that starves
};

// The trace must be legal. The work is bounded by a count of moves, so the answer is the same on every machine.
[[nodiscard]] Explanation explain(const Machine& machine, const Trace& trace, const Ending& ending);
// The machine must be a plain one.
[[nodiscard]] Explanation explain(const runtime::Machine& machine, const program::Trace& trace, const Ending& ending);

}  // namespace interleave::why
