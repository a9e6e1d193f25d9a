#include "game/core/model/outlook.h"

namespace interleave::game {
namespace {

Trace first_moves(const Playthrough& play, std::size_t count) {
    Trace played{play.moves()};
    played.moves.resize(count);
    return played;
}

}  // namespace

Outlook outlook_of(const Playthrough& play, const std::function<SearchOptions()>& search) {
    const auto solve_after = [&](std::size_t count) {
        return std::get<Solution>(hint(play.machine(), first_moves(play, count), {.search = search()}));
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

StuckTest stop_where_stuck(Playthrough& play, const std::function<SearchOptions()>& search) {
    const auto judge_after = [&](std::size_t count) {
        return std::get<JudgedTrace>(judge_trace(play.machine(), first_moves(play, count), search()));
    };
    JudgedTrace judged = judge_after(play.size());
    if (!judged.replay.win) return {.limit = judged.limit};

    // A stuck thread stays stuck. Most often the last move did it, so that one is tried before halving.
    std::size_t stuck = play.size();
    for (std::size_t earliest = 0, tried = stuck - 1; earliest < stuck; tried = earliest + ((stuck - earliest) / 2)) {
        JudgedTrace earlier = judge_after(tried);
        if (earlier.replay.win) {
            judged = std::move(earlier);
            stuck = tried;
        } else {
            earliest = tried + 1;
        }
    }
    play.keep(stuck);
    return {.win = std::move(judged.replay)};
}

}  // namespace interleave::game
