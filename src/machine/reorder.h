// Which statements of a run a thread may swap.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "src/code/code.h"
#include "src/machine/state.h"

namespace interleave {

// Where a thread stands in a run.
struct RunPosition {
    const Run* run = nullptr;
    int current = 0;  // the position of the statement that it stands at
    bool has_begun = false;
    std::vector<int> order;  // the member at each position; -1 before `current`
};

[[nodiscard]] std::optional<RunPosition> run_position(const Code& code, const ThreadState& thread);

// Why the statement at `position` can't move up, as a clause; nothing if it can.
[[nodiscard]] std::optional<std::string> swap_obstacle(const Code& code, const RunPosition& place, int position);

[[nodiscard]] ThreadState swapped(const Code& code, ThreadState thread, const RunPosition& place, int position);

}  // namespace interleave
