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

// Some win, by the quickest way, for when a search by way of a searcher has met one and then reached a limit.
[[nodiscard]] Solution search_level_for_any_win(const Machine& machine, const SolveOptions& options, Budget& budget);

// solve(), by way of `searcher`, which `stuck` and `starvation` don't use.
[[nodiscard]] Solution solve_with(const Machine& machine, const SolveOptions& options, const Searcher& searcher);

// search_level_for_any_win(), replayed.
[[nodiscard]] Solution solve_for_any_win(const Machine& machine, const SolveOptions& options);

}  // namespace interleave
