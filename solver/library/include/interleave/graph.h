// Visits every state and move of a level, numbered as `interleave graph` numbers them.
#pragma once
#include <interleave/level.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace interleave::v1 {

struct Transition {
    Move move;
    std::optional<std::uint64_t> to;  // empty if the move ends the program
    std::string win;                  // of a move that ends the program, or empty
};

struct GraphState {
    std::uint64_t id = 0;  // 0 is the first
    Position position;
    std::uint64_t depth = 0;
    std::optional<std::uint64_t> distance;  // to a win, in moves
    std::string win;                        // `stuck` and `starvation` too
    bool has_no_win_left = false;
    std::vector<Transition> transitions;
};

// Builds the unreduced graph, then visits its states in order, on the calling thread. Returns an
// empty string if the graph is complete, or else the reason, as in SearchSummary. Throws Error.
std::string visit_graph(const Level& level, const std::function<void(const GraphState&)>& visit,
                        const Limits& limits = {});

}  // namespace interleave::v1
