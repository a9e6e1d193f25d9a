#include "game/core/model/outlook.h"

namespace interleave::game {

Outlook outlook_of(const Play& play, const std::function<SearchOptions()>& search) {
    const auto solve_after = [&](std::size_t count) { return play.solve_after(count, search()); };
    Outlook outlook{solve_after(play.size())};
    if (outlook.advice.verdict != Verdict::safe) return outlook;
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

StuckTest stop_where_stuck(Play& play, const std::function<SearchOptions()>& search) {
    StuckTest test = play.stuck_after(play.size(), search());
    if (!test.win) return test;

    // A stuck thread stays stuck. Most often the last move did it, so that one is tried before halving.
    std::size_t stuck = play.size();
    for (std::size_t earliest = 0, tried = stuck - 1; earliest < stuck; tried = earliest + ((stuck - earliest) / 2)) {
        StuckTest earlier = play.stuck_after(tried, search());
        if (earlier.win) {
            test = std::move(earlier);
            stuck = tried;
        } else {
            earliest = tried + 1;
        }
    }
    play.keep(stuck);
    return test;
}

}  // namespace interleave::game
