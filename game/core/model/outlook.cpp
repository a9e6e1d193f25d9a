#include "game/core/model/outlook.h"

namespace interleave::game {

Outlook outlook_of(const Playthrough& play, const std::function<SearchOptions()>& search) {
    const auto solve_after = [&](std::size_t count) {
        Trace played{play.moves()};
        played.moves.resize(count);
        return std::get<Solution>(hint(play.machine(), played, {.search = search()}));
    };
    Outlook outlook{solve_after(play.size())};
    if (outlook.solution.verdict != Verdict::safe) return outlook;
    const Verdict at_start = play.size() == 0 ? Verdict::safe : solve_after(0).verdict;
    outlook.level_is_safe = at_start == Verdict::safe;
    if (at_start != Verdict::winnable) return outlook;

    // Every position before one with a win has a win too, so the last can be found by halving.
    std::size_t alive = 0;
    for (std::size_t dead = play.size(); dead - alive > 1;) {
        const std::size_t middle = alive + ((dead - alive) / 2);
        (solve_after(middle).verdict == Verdict::winnable ? alive : dead) = middle;
    }
    outlook.back_to = alive;
    return outlook;
}

}  // namespace interleave::game
