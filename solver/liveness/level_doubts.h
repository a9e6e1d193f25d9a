// The doubts of doubts.h, for a level.
#pragma once
#include "solver/level/level_space.h"
#include "solver/liveness/roll.h"

namespace interleave {

// Whether it may have a `stuck` or a `starvation` that is a goal. The roll has all of its states. Throws LimitReached.
[[nodiscard]] bool may_have_victim(LevelSpace& space, const Roll& roll, Budget& budget);

}  // namespace interleave
