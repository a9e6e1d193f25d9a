#include "solver/program/stuck_end.h"

#include <algorithm>
#include <random>

#include "solver/program/held_graph.h"
#include "solver/program/victims.h"
#include "solver/program/win_search.h"

namespace interleave::program {
namespace {

// A run in which all make progress is usually easy to find, and saves building the whole graph.
bool some_run_finishes(ProgramSpace& space) {
    constexpr int runs = 8;
    constexpr int longest_run = 2000;
    const std::unique_ptr<Expander> expander = space.expander();
    std::minstd_rand random;  // NOLINT(cert-msc32-c,cert-msc51-cpp): the answer does not depend on it
    std::vector<Edge> edges;
    for (int run = 0; run < runs; ++run) {
        Word word = space.first();
        for (int move = 0; move < longest_run; ++move) {
            expander->edges(word, edges);
            if (std::ranges::none_of(space.standings(word), &Standing::is_owed_progress)) return true;
            if (edges.empty()) break;
            const Edge& edge = edges[random() % edges.size()];
            if (edge.kind != EdgeKind::next) return true;
            word = edge.target;
        }
    }
    return false;
}

}  // namespace

std::optional<int> stuck_place(const runtime::Machine& machine, const runtime::State& state, Budget& budget) {
    ProgramSpace space(machine, budget, {.first = state});
    if (some_run_finishes(space)) return std::nullopt;
    release_all_timeouts(space, budget);
    const HeldGraph held(space, budget);
    const std::optional<Finding> found = find_victim(space, held.whole(), WinKind::stuck, Minimize::moves, budget);
    return found && found->moves.empty() ? found->victim : std::nullopt;
}

}  // namespace interleave::program
