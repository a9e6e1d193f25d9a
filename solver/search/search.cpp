#include "solver/search/search.h"

#include "solver/search/depth_first.h"
#include "solver/search/layered_search.h"

namespace interleave {

SearchResult search(StateSpace& space, Budget& budget, Wanted wanted) {
    if (budget.options().strategy == Strategy::dfs && wanted != Wanted::every_win) {
        return depth_first(space, budget, wanted);
    }
    return search_by_layers(space, budget, wanted, [&](KeepLayers keep) {
        // The visited set is freed on return, before any path is rebuilt.
        BreadthFirst pass(space, budget, wanted, keep);
        return LayeredResult{pass.run(), pass.take_layers()};
    });
}

}  // namespace interleave
