#include "solver/plan/victim_trace.h"

#include <algorithm>

#include "solver/liveness/level_threads.h"
#include "solver/liveness/victim_space.h"
#include "solver/search/search.h"
#include "solver/search/switch_counting.h"

namespace interleave {

VictimTrace trace_to_victim(const LevelGraph& level, const Victims& victims, WinKind win, Minimize minimize,
                            Budget& budget) {
    const LevelThreads threads(level);
    VictimSpace space(threads, victims, win);
    SwitchCounting switches(space, level.machine().thread_count());
    // The way there is a shortest one under `dfs` too.
    const SearchResult result =
        search(minimize == Minimize::switches ? static_cast<StateSpace&>(switches) : space, budget,
               budget.options().strategy == Strategy::bfs ? Wanted::one_win : Wanted::every_win);
    if (result.wins.empty()) throw LimitReached(result.limit.value());

    const FoundWin& found = result.wins.front();
    Trace trace;
    StateIndex state = 0;
    for (const Edge& edge : found.path) {
        trace.moves.push_back(level.label(edge.label).move);
        state = std::ranges::find(level.graph().arcs_from(state), edge.label, &Arc::label)->target;
    }
    const ThreadId victim{victims[state]};
    if (win == WinKind::starvation) {
        trace.loop = trace.moves.size();
        std::ranges::move(starving_loop(level, state, victim, budget), std::back_inserter(trace.moves));
    }
    const bool is_shortest = win == WinKind::stuck && !result.limit && result.no_cut_hides_less_than(found.cost);
    return {std::move(trace), victim, is_shortest};
}

}  // namespace interleave
