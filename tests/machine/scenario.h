// A short way to write a small level, some moves, and how things then stand.
#pragma once
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "src/machine/machine.h"

namespace interleave::scenarios {

// Threads are named T0, T1 and so on, unless their code begins with a heading of its own.
using Threads = std::array<std::string_view, 3>;

[[nodiscard]] Machine machine_of(std::string_view headers, std::string_view globals, const Threads& threads);

// Moves, with spaces between: "0" is a step of thread 0, "0*3" three steps, "0=1,2" a step with choices, "w0" a wake,
// "t0" or "t0:x" a write-through, "s0:1" a swap, "0~2" a step that is stale by two writes, "h0:x" a hoist. "(" marks
// where a loop starts.
[[nodiscard]] Trace trace_of(const Machine& machine, std::string_view moves);

// "won failure", "lost", "illegal 2", or "open" and each move that is left, with "cut0" for a cut step.
// What was printed follows, after " >".
[[nodiscard]] std::string position_after(const Machine& machine, std::string_view moves);

struct Scenario {
    std::string_view rule;
    std::string_view globals;
    Threads threads;
    std::string_view moves;
    std::string_view position;
};

void check(std::string_view headers, std::span<const Scenario> table);

}  // namespace interleave::scenarios
