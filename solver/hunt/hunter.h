// Tries single schedules, for a win that lies too deep for a search of all states. It never proves anything.
#pragma once
#include "solver/hunt/run.h"

namespace interleave::hunt {

// Which win it finds depends only on the terrain and the seed, and on the limit on memory, which bounds a run's length.
class Hunter {
public:
    // Both must outlive it.
    Hunter(Terrain& terrain, Budget& budget, std::uint64_t seed);

    // For a hunt that has the budget to itself.
    void count_moves_as_states() { player_.count_moves_as_states(true); }

    // Goes on until it wins, or all its runs together have done this much work. The terrain keeps the win. These two
    // throw LimitReached.
    [[nodiscard]] bool hunt_until(std::uint64_t work);
    // Takes a win that was found by other means. False if the script does not win.
    [[nodiscard]] bool adopt(const Script& script);
    // Has the terrain keep a shorter and calmer win, as far as a limit allows.
    void shrink();
    [[nodiscard]] std::uint64_t moves() const { return player_.moves(); }

private:
    [[nodiscard]] Schedule next_schedule();
    [[nodiscard]] Schedule with_few_switches();
    [[nodiscard]] std::vector<std::uint64_t> random_points(std::size_t count);
    [[nodiscard]] bool take(Run run);

    Player player_;
    std::uint64_t longest_run_;
    std::uint64_t most_turns_;
    Run won_;
    std::uint64_t runs_ = 0;
    std::uint64_t preemptions_ = 0;  // how many of the single ones have been tried
    Run calm_;                       // the first, without its script
};

}  // namespace interleave::hunt
