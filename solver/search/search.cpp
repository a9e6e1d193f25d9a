#include "solver/search/search.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "solver/search/breadth_first.h"
#include "solver/search/cheapest_path.h"
#include "solver/search/depth_first.h"
#include "solver/search/limited.h"

namespace interleave {
namespace {

// The visited set is freed on return, before any path is rebuilt.
std::pair<SearchResult, std::vector<Layer>> search_by_layers(StateSpace& space, Budget& budget, Wanted wanted,
                                                             KeepLayers keep) {
    BreadthFirst search(space, budget, wanted, keep);
    SearchResult result = search.run();
    return {std::move(result), search.take_layers()};
}

}  // namespace

SearchResult search(StateSpace& space, Budget& budget, Wanted wanted) {
    if (budget.options().strategy == Strategy::dfs && wanted != Wanted::every_win)
        return depth_first(space, budget, wanted);

    SearchResult result;
    std::vector<Layer> layers;
    std::tie(result, layers) = search_by_layers(space, budget, wanted, KeepLayers::while_small);
    if (result.wins.empty() || wanted == Wanted::any_doubt) return result;
    if (layers.empty()) std::tie(result, layers) = search_by_layers(space, budget, wanted, KeepLayers::always);
    if (result.limit) return result;

    if (wanted == Wanted::one_win) result.wins = {{.cost = std::ranges::min(result.wins, {}, &FoundWin::cost).cost}};
    result.limit = limit_reached_by([&] {
        for (FoundWin& found : result.wins) found = cheapest_path(space, budget, layers, found.win, found.cost);
    });
    if (result.limit) result.wins.clear();
    return result;
}

}  // namespace interleave
