// Keeps histories short, by dropping the writes that no thread can read any more.
#pragma once
#include <optional>
#include <vector>

#include "src/machine/outlooks.h"

namespace interleave {

class Forgetting {
public:
    // The program and the code must outlive it.
    Forgetting(const Program& program, const Code& code, const std::vector<bool>& is_tracked);

    [[nodiscard]] bool have_same_outlook(const ThreadState& a, const ThreadState& b) const;
    // Call for each thread of the first state, and whenever a thread's outlook changes.
    void set_outlook(Histories& histories, ThreadId thread, const ThreadState& state) const;
    // True if a history was still longer than Capacity, and lost a write that could have been read.
    [[nodiscard]] bool drop_old_writes(Histories& histories) const;

private:
    [[nodiscard]] bool finally_waits(const Histories& histories) const;

    const Program* program_;
    const Code* code_;
    Outlooks outlooks_;
    std::optional<ThreadId> finally_;
};

}  // namespace interleave
