// How a search is run, limited and watched.
#pragma once
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace interleave {

enum class Strategy : std::uint8_t { bfs, dfs };
enum class Reason : std::uint8_t { capacity, states, memory, time, interrupted };

struct Progress {
    std::string_view phase;  // a literal, such as "searching"
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    std::uint64_t depth = 0;
    std::uint64_t bytes = 0;
    double seconds = 0;
    std::uint64_t nodes = 0;  // of decision diagrams, which list no states
};

struct SearchOptions {
    Strategy strategy = Strategy::bfs;
    unsigned workers = 0;  // 0 means one for each core
    std::optional<std::uint64_t> max_states;
    std::optional<std::uint64_t> max_memory;  // bytes; by default, most of what is available
    std::optional<double> timeout;            // seconds
    // Both are called from any worker, one call at a time: the first often, the second a few
    // times a second once a search has proved long.
    std::function<bool()> is_interrupted;
    std::function<void(const Progress&)> on_progress;
};

[[nodiscard]] std::string_view name_of(Reason reason);

}  // namespace interleave
