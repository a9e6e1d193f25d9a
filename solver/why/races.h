// Finds the pairs of moves whose order decides a win.
#pragma once
#include <optional>
#include <vector>

#include "solver/why/replayer.h"

namespace interleave::why {

// `script[early]` has to come before the next move of a thread that waits from `place` on.
struct Race {
    Script script;
    std::size_t place = 0;
    std::size_t early = 0;
    Script late;  // that move, and a few of the thread's next
};

// The script with all the switches taken out that the win can do without when it is played in that manner. In a free
// one, needless stale reads and the like go too. Throws LimitReached once the work passes `most_work`.
[[nodiscard]] Script simplified(Replayer& replayer, Script script, Manner manner, std::uint64_t most_work);

// Lets the thread go on at `place`. If the win is then gone, says which two moves decide that.
[[nodiscard]] std::optional<Race> race_at(Replayer& replayer, const Script& script, std::size_t place, int thread);

// In a loop that starves a thread: a move before which it would make progress if it were left alone, and after which
// it would not.
[[nodiscard]] std::optional<Race> lost_chance(Replayer& replayer, std::size_t loop, int victim);

}  // namespace interleave::why
