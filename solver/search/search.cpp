#include "solver/search/search.h"

#include "solver/search/depth_first.h"
#include "solver/search/layered_search.h"
#include "solver/search/limited.h"
#include "solver/search/retrace.h"

namespace interleave {

SearchResult search(StateSpace& space, Budget& budget, Wanted wanted) {
    if (budget.options().strategy == Strategy::dfs && wanted != Wanted::every_win) {
        return depth_first(space, budget, wanted);
    }
    SearchResult first_pass;
    std::optional<LayerSighting> seen;
    SearchResult result = search_by_layers(space, budget, wanted, [&](KeepLayers keep) {
        // The visited set is freed on return, before any path is rebuilt.
        BreadthFirst pass(space, budget, wanted, keep);
        LayeredResult found{pass.run(), pass.take_layers()};
        if (keep == KeepLayers::while_small) {
            first_pass = found.result;
            seen = pass.cheapest_sighting();
        }
        return found;
    });
    if (!result.limit || !seen || wanted == Wanted::every_win) return result;

    const Overtime overtime(budget);
    const auto limit = limit_reached_by([&] {
        first_pass.wins = {wanted == Wanted::one_win ? retrace(space, budget, *seen) : FoundWin{seen->sighting.win}};
    });
    return limit ? result : first_pass;
}

}  // namespace interleave
