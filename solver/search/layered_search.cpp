// Runs a second pass if the first kept no layers, and then rebuilds the paths.
#include "solver/search/layered_search.h"

#include <algorithm>

#include "solver/search/limited.h"

namespace interleave {

SearchResult search_by_layers(StateSpace& space, Budget& budget, Wanted wanted,
                              const std::function<LayeredResult(KeepLayers)>& pass, const PoolMarks& pool) {
    LayeredResult found = pass(KeepLayers::while_small);
    SearchResult& result = found.result;
    if (result.wins.empty() || wanted == Wanted::any_doubt) return result;
    if (found.layers.empty()) found = pass(KeepLayers::always);
    if (result.limit) return result;

    if (wanted == Wanted::one_win) result.wins = {{.cost = std::ranges::min(result.wins, {}, &FoundWin::cost).cost}};
    result.limit = limit_reached_by([&] {
        for (FoundWin& win : result.wins) win = cheapest_path(space, budget, found.layers, win.win, win.cost, pool);
    });
    if (result.limit) result.wins.clear();
    return result;
}

}  // namespace interleave
