// Searches one machine's states for a win of any kind that is a goal.
#pragma once
#include <optional>

#include "solver/program/finding.h"
#include "solver/program/program_space.h"

namespace interleave::program {

// The answer means nothing if the space is surprised. Counts into `effort`, also when it throws LimitReached.
[[nodiscard]] std::optional<Finding> find_win(ProgramSpace& space, Minimize minimize, Budget& budget, Effort& effort);

// Releases every timeout that `Timeouts: last` allows, unless the space is surprised first. Throws LimitReached.
void release_all_timeouts(ProgramSpace& space, Budget& budget);

// Takes the cuts and the assumptions that the space has met.
void note_facts(const ProgramSpace& space, Effort& effort);

// Whether a tuned machine has the same wins.
[[nodiscard]] bool can_tune(const Subject& subject, const SolveOptions& options);
// Whether it has moves that as_sequential() lacks.
[[nodiscard]] bool is_weak(const Subject& subject);
// Makes a tuned machine ready to start over.
void learn_from_surprise(runtime::Machine& machine);

}  // namespace interleave::program
