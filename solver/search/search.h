// Searches a state space for wins.
#pragma once
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/state_space.h"

namespace interleave {

enum class Wanted : std::uint8_t {
    one_win,    // stop at a win, with its path; `bfs` finds a cheapest one
    every_win,  // explore everything, and give a cheapest path for each win code; always `bfs`
    any_doubt,  // stop at the first win or cut, with no path: all that a proof of safety needs
};

struct FoundWin {
    WinCode win = no_win;
    Cost cost = 0;
    std::vector<Edge> path;  // from the first state
};

struct SearchResult {
    std::vector<FoundWin> wins;     // by win code
    std::optional<Reason> limit;    // what ended the search early, so a win may not be a cheapest; never `capacity`
    std::optional<Cost> first_cut;  // the cost of reaching the cheapest state with a cut edge
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;  // edges that are not cut

    [[nodiscard]] bool no_cut_hides_less_than(Cost cost) const { return !first_cut || *first_cut + 1 >= cost; }
};

// Short of a limit, a `bfs` result does not depend on the number of workers. A win that was met before a limit is
// retraced in overtime, unless every win is wanted. What the space throws, other than LimitReached and std::bad_alloc,
// passes through.
[[nodiscard]] SearchResult search(StateSpace& space, Budget& budget, Wanted wanted = Wanted::one_win);

}  // namespace interleave
