// Which statements of a run a thread may swap.
#pragma once
#include <optional>
#include <span>
#include <string>

#include "src/code/code.h"
#include "src/machine/state.h"

namespace interleave {

// Where a thread stands in a run. It points into the thread's state.
struct RunPosition {
    const Run* run = nullptr;
    int current = 0;  // the position of the statement that it stands at
    bool has_begun = false;
    std::span<const Value> order;  // as Run describes it

    [[nodiscard]] int size() const { return static_cast<int>(order.size()); }
    // From `current` on.
    [[nodiscard]] const RunMember& member_at(int position) const { return run->members[order[position] - 1]; }
};

[[nodiscard]] std::optional<RunPosition> run_position(const Code& code, const ThreadState& thread);

// Whether the statement at `position` can move up.
[[nodiscard]] bool can_swap(const RunPosition& place, int position);
// Why it can't, as a clause.
[[nodiscard]] std::string why_no_swap(const Code& code, const RunPosition& place, int position);

// `thread` is a copy of the state that `place` points into.
void swap_up(const Code& code, const RunPosition& place, int position, ThreadState& thread);

}  // namespace interleave
