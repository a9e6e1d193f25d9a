// Says what a blocked thread waits for, and for whom.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/machine/machine.h"

namespace interleave {

struct Wait {
    std::string clause;             // "TWO waits for `mutex`, which ONE holds"
    std::string on;                 // the object, the condition of an `await`, or an endless sleep
    std::vector<ThreadId> holders;  // the threads that stand in its way, where the object knows them
    std::string details;            // its line and the values that bear on it: "line 12; who = 1, done[1] = false"
};

// Nothing unless the thread is blocked.
[[nodiscard]] std::optional<Wait> describe_wait(const Machine& machine, const State& state, ThreadId thread);

}  // namespace interleave
