// Lets a tuned machine learn from a few random runs. A search would find the deeper surprises only near its end, and
// would have to start over for each.
#pragma once
#include "src/runtime/common.h"

namespace interleave::runtime {

// It does the same each time, and a bounded amount of work. True if it learned anything, which voids every state.
bool rehearse(const Common& common);

}  // namespace interleave::runtime
