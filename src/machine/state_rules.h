// The rules about whole states: when one is a win, and when FINALLY starts. The machine and the search both ask here.
#pragma once
#include <optional>
#include <span>
#include <utility>

#include "src/machine/machine.h"

namespace interleave {

// The part of a thread's standing that needs no memory: all but has_step and has_timed_wait.
[[nodiscard]] Standing private_standing(const Machine& machine, ThreadId thread, const ThreadState& state);

// One such thread keeps a state from being a deadlock.
[[nodiscard]] constexpr bool can_go_on(const Standing& thread) {
    return thread.has_step || thread.has_timed_wait || thread.has_pending_write;
}

// One such thread keeps FINALLY from starting.
[[nodiscard]] constexpr bool delays_finally(const Standing& thread) {
    return thread.is_owed_progress || thread.has_pending_write;
}

// Whether a FINALLY that waits starts with a move, given how the threads stood before it and how the mover stands
// after.
[[nodiscard]] bool finally_starts(std::span<const Standing> threads, ThreadId mover, const Standing& moved);

// What a state's wins depend on.
struct StateFacts {
    bool invariant_is_broken = false;
    std::span<const Standing> threads;
    std::span<RaceAccess> accesses;  // of every thread's next steps; they get sorted
};

// The first goal that the state meets.
[[nodiscard]] std::optional<WinKind> state_win(Goals goals, const StateFacts& facts);
// While the invariants hold and some thread can go on, a state is a win only if two threads are like this.
[[nodiscard]] bool may_share_a_win(Goals goals, const Standing& thread, std::span<const RaceAccess> accesses);

[[nodiscard]] std::optional<std::pair<RaceAccess, RaceAccess>> find_race(std::span<RaceAccess> accesses);

}  // namespace interleave
