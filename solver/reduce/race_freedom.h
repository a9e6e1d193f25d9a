// A level with no data race has no stale access, so `relaxed` can be searched as `sequential`, watching for one.
//
// Take a run up to its first stale access, and keep only what happens before that access or before a write that it
// missed. That is a shorter sequential run, with no more switches, and it ends with the two about to race.
#pragma once
#include <optional>

#include "src/machine/machine.h"

namespace interleave {

// The same code on sequential memory, where any two accesses that conflict at once win as a data race. Nothing if that
// gains nothing, or if `await` or `atomic` uses what may be stale: a blocked step races with nothing.
[[nodiscard]] std::optional<Machine> watching_for_races(const Machine& machine, const State& first);

}  // namespace interleave
