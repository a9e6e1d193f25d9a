// Checks a random class with nothing of the product: each scenario, each schedule, and each order of each history.
#pragma once
#include <optional>
#include <utility>

#include "tests/linearize/random_class.h"

namespace interleave::linearize {

// The fewest calls of workers, and then of set-up, of any scenario with a wrong run.
[[nodiscard]] std::optional<std::pair<int, int>> smallest_wrong_scenario(const RandomClass& methods, int workers,
                                                                         int calls, int set_up_calls);

}  // namespace interleave::linearize
