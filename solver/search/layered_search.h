// Gives the wins of a breadth-first search their paths, wherever that search runs.
#pragma once
#include <functional>
#include <vector>

#include "solver/search/breadth_first.h"
#include "solver/search/cheapest_path.h"

namespace interleave {

struct LayeredResult {
    SearchResult result;        // its wins have no paths yet
    std::vector<Layer> layers;  // empty if they were not kept
};

// `pass` is called once, and again if there is a win and it kept no layers.
[[nodiscard]] SearchResult search_by_layers(StateSpace& space, Budget& budget, Wanted wanted,
                                            const std::function<LayeredResult(KeepLayers)>& pass,
                                            const PoolMarks& pool = {});

}  // namespace interleave
