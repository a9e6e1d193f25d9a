// The searches that together answer whether a position can be won.
#pragma once
#include "solver/level/vocabulary.h"
#include "solver/plan/solve.h"
#include "solver/search/search.h"

namespace interleave {

// Stands in for search(), on a space that nothing has expanded yet.
using Searcher = std::function<SearchResult(StateSpace&, Vocabulary&, Budget&, Wanted)>;

// The trace starts at `first`, and has not been replayed.
[[nodiscard]] Solution search_level(const Machine& machine, const State& first, const SolveOptions& options,
                                    Budget& budget, const Searcher& searcher = {});

// solve(), by way of `searcher`, which `stuck` and `starvation` don't use.
[[nodiscard]] Solution solve_with(const Machine& machine, const SolveOptions& options, const Searcher& searcher);

}  // namespace interleave
