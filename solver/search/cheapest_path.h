// Rebuilds a cheapest path to a win from a search's layers, with no parent pointers.
#pragma once
#include <functional>
#include <span>
#include <vector>

#include "solver/search/block.h"
#include "solver/search/search.h"

namespace interleave {

// Where several processes share the layers: replaces the states that this one marked in a layer with
// those that all of them did. Any that are left out are only paths not taken, so long as one remains.
using PoolMarks = std::function<void(std::vector<Word>&)>;

// A pass from the last layer to the first marks each state that lies on a cheapest path. A walk from
// the first state then picks among the marked by its edges alone, never by their words, so the path
// is the same on every run. It stays with one actor for as long as it can, which reads best.
//
// `win` is the code to reach, or no_win for any.
[[nodiscard]] FoundWin cheapest_path(StateSpace& space, Budget& budget, std::span<const Layer> layers, WinCode win,
                                     Cost cost, const PoolMarks& pool);

}  // namespace interleave
