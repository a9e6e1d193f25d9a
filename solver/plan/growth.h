// Names what made a search give up, so that the advice can work.
#pragma once
#include <cstdint>
#include <optional>
#include <string>

#include "solver/search/options.h"
#include "src/machine/machine.h"

namespace interleave {

class Parts;

struct Growth {
    std::string what;  // "`x`", "`i` in ONE", "the cache of ONE"
    // After a limit, it had at least so many values. After a cut, some schedule gives it so many items.
    std::uint64_t size = 0;
    // The rest are for a cut.
    int line = 0;
    bool is_cache = false;
    bool is_endless = false;  // it still grew when there was far more room
};

// The variable, or the cache, that has had the most values.
[[nodiscard]] std::optional<Growth> most_varied(const Machine& machine, const Parts& parts);
// What the nearest cut step would have made grow. Only advice hangs on it, so its search is small, and may give
// nothing.
[[nodiscard]] std::optional<Growth> nearest_cut(const Machine& machine, const State& first, SearchOptions limits);

}  // namespace interleave
