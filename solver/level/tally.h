// A number for each thread, whose sum says whether a state can be anything but ordinary.
//
// It decides nothing: the state of any other sum is put to the machine's rules.
#pragma once
#include <cstdint>

#include "solver/level/lesson.h"
#include "src/machine/state_rules.h"

namespace interleave::tally {

inline constexpr std::uint32_t goes_on = 1;       // the thread keeps the state from being a deadlock
inline constexpr std::uint32_t alarm = 1U << 10;  // two of these may be a win, a cut, an end or a first forgetting
inline constexpr std::uint32_t holds_finally = 1U << 20;  // no move in this state can start FINALLY

[[nodiscard]] constexpr bool is_ordinary(std::uint32_t sum) {
    return sum % alarm != 0 && sum % holds_finally < 2 * alarm && sum >= holds_finally;
}

[[nodiscard]] inline std::uint32_t of(Goals goals, const Share& thread, bool is_started_finally) {
    bool always_delays = delays_finally(thread.standing);
    bool all_are_plain = true;
    for (const PackedMove& move : thread.moves) {
        always_delays = always_delays && delays_finally(move.moved);
        all_are_plain = all_are_plain && move.kind == EdgeKind::next && !move.forgets;
    }
    const std::uint32_t alarms = !all_are_plain ? 2 : may_share_a_win(goals, thread.standing, thread.accesses) ? 1 : 0;
    return (can_go_on(thread.standing) ? goes_on : 0) + (always_delays || is_started_finally ? holds_finally : 0) +
           (alarms * alarm);
}

}  // namespace interleave::tally
