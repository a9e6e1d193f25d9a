#include "game/core/model/call.h"

#include <algorithm>

namespace interleave::game {

SearchOptions Call::search() const {
    constexpr double least_seconds = 0.001;
    SearchOptions options = *search_;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    if (options.timeout) options.timeout = std::max(*options.timeout - spent.count(), least_seconds);
    return options;
}

SearchOptions Call::search_up_to(std::uint64_t states) const {
    SearchOptions options = search();
    options.max_states = std::min(options.max_states.value_or(states), states);
    return options;
}

}  // namespace interleave::game
