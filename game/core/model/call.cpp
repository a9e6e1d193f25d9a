#include "game/core/model/call.h"

#include <algorithm>

namespace interleave::game {

SearchOptions with_time_left(SearchOptions options, std::chrono::steady_clock::time_point start) {
    constexpr double least_seconds = 0.001;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    if (options.timeout) options.timeout = std::max(*options.timeout - spent.count(), least_seconds);
    return options;
}

SearchOptions Call::search() const {
    return with_time_left(*search_, start_);
}

SearchOptions Call::search_up_to(std::uint64_t states) const {
    SearchOptions options = search();
    options.max_states = std::min(options.max_states.value_or(states), states);
    return options;
}

}  // namespace interleave::game
