#include "src/machine/state.h"

#include <algorithm>

namespace interleave {

void ObjectState::rename_threads(const std::vector<ThreadId>& new_names) {
    for_each_thread(*this, [&](ThreadId& thread, unsigned /*role*/) { thread = new_names[thread]; });
    std::ranges::sort(waiting);
    std::ranges::sort(readers);
}

std::size_t StateHash::operator()(const State& state) const {
    std::uint64_t hash = 0;
    auto add = [&](std::int64_t number) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        hash = (hash + static_cast<std::uint64_t>(number) + 1) * golden_ratio;
        hash ^= hash >> 32;
    };
    for_each_number(state, add);
    return static_cast<std::size_t>(hash);
}

}  // namespace interleave
