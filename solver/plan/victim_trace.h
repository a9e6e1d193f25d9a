// Finds the trace of a `stuck` or `starvation` win, in a graph whose victims are known.
#pragma once
#include "solver/liveness/liveness.h"
#include "solver/plan/solve.h"

namespace interleave {

struct VictimTrace {
    Trace trace;
    ThreadId victim{};
    bool is_shortest = false;  // never for a starvation, whose loop is only a short one
};

// There must be a victim. Throws LimitReached.
[[nodiscard]] VictimTrace trace_to_victim(const LevelGraph& level, const Victims& victims, WinKind win,
                                          Minimize minimize, Budget& budget);

}  // namespace interleave
