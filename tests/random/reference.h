// A deliberately simple search over the plain machine, which shares nothing with solver/.
#pragma once
#include <cstddef>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "src/machine/machine.h"

namespace interleave::random_levels {

struct PlainArc {
    Move move;
    std::optional<std::size_t> target;  // empty for a cut or an end
    std::optional<WinKind> win;
    bool is_cut = false;
    bool makes_progress = false;
    bool forgets = false;
    std::vector<Location> stale_at;
    std::vector<Location> renewed;
};

struct PlainNode {
    State state;
    std::size_t depth = 0;
    std::optional<WinKind> win;  // a state that wins has no arcs
    std::vector<PlainArc> arcs;
};

// In breadth-first order.
using PlainGraph = std::vector<PlainNode>;

// Empty if there are more than `max_states`.
[[nodiscard]] std::optional<PlainGraph> explore(const Machine& machine, const State& first, std::size_t max_states);

// What any correct solver must say.
struct Answer {
    std::set<WinKind> wins;             // each kind that it may report; empty if there is no win
    std::optional<std::size_t> length;  // of a shortest win; starvation has none
    std::optional<std::pair<int, std::size_t>> fewest_switches;  // and the fewest moves with so few
    bool optimal = false;
    bool has_cut = false;
    bool forgets = false;  // somewhere, which a search that stops at a win may not come to
    std::size_t states = 0;
    std::size_t transitions = 0;
};

[[nodiscard]] Answer answer(const Machine& machine, const PlainGraph& graph);

}  // namespace interleave::random_levels
