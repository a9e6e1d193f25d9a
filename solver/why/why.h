// Says why a winning trace wins: the context switches that it can't do without, and what raced at each.
#pragma once
#include <cstdint>
#include <optional>

#include "solver/program/replay.h"
#include "solver/why/explanation.h"
#include "src/machine/replay.h"

namespace interleave::why {

// How the trace ends.
struct Ending {
    WinKind win = WinKind::failure;
    std::optional<int> victim;  // the thread that starves
};

// Roughly, a tenth of a second at most, or a second.
enum class Effort : std::uint8_t { brief = 1, thorough = 10 };

// The trace must be legal. The work is bounded by a count of moves, so the answer is the same on every machine.
[[nodiscard]] Explanation explain(const Machine& machine, const Trace& trace, const Ending& ending,
                                  Effort effort = Effort::brief);
// The machine must be a plain one.
[[nodiscard]] Explanation explain(const runtime::Machine& machine, const program::Trace& trace, const Ending& ending,
                                  Effort effort = Effort::brief);

}  // namespace interleave::why
