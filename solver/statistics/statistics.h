// Figures about a whole state graph.
#pragma once
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solver/analysis/win_map.h"

namespace interleave {

struct WinCount {
    std::uint64_t states = 0;
    std::uint64_t moves = 0;  // that end the program
};

struct Components {
    std::uint64_t count = 0;
    std::uint64_t largest = 0;  // in states
    std::uint64_t with_cycles = 0;
};

struct GraphStatistics {
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    std::uint64_t cut_moves = 0;
    std::uint64_t states_with_no_win_left = 0;
    std::vector<std::uint64_t> layer_widths;  // by depth
    Components components;                    // strongly connected
    std::map<WinCode, WinCount> wins;
    // Both are empty if there is no win, or if it needs a loop.
    std::optional<std::uint32_t> shortest_length;
    std::optional<std::string> shortest_traces;  // in decimal, since it can have any size
};

// Throws LimitReached.
[[nodiscard]] GraphStatistics graph_statistics(const WinMap& wins, Budget& budget);

}  // namespace interleave
