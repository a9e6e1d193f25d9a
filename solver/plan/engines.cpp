#include "solver/plan/engines.h"

#include <limits>
#include <stdexcept>

#include "solver/hunt/hunter.h"
#include "solver/hunt/level_terrain.h"
#include "solver/search/limited.h"
#include "solver/symbolic/prove.h"

namespace interleave {

std::string_view name_of(Engine engine) {
    switch (engine) {
        case Engine::search: return "explicit";
        case Engine::hunt: return "hunt";
        case Engine::symbolic: return "symbolic";
    }
    return {};
}

SearchOptions hunting_limits(SearchOptions limits) {
    constexpr std::uint64_t usual_moves = 10'000'000;
    if (!limits.max_states && !limits.timeout) limits.max_states = usual_moves;
    return limits;
}

Solution hunt_level(const Machine& machine, const State& first, const SolveOptions& options) {
    Budget budget(hunting_limits(options.search));
    hunt::LevelTerrain terrain(machine, first);
    hunt::Hunter hunter(terrain, budget, options.seed);
    hunter.count_moves_as_states();
    Solution solution{.engine = Engine::hunt};
    solution.reason = limit_reached_by([&] { std::ignore = hunter.hunt_until(hunt::Schedule::endless); });
    solution.states = solution.transitions = hunter.moves();
    if (solution.reason) return solution;
    hunter.shrink();
    solution.verdict = Verdict::winnable;
    solution.win = terrain.kept_win();
    solution.trace.moves = terrain.kept();
    return solution;
}

Solution shrunk_win(const Machine& machine, const State& first, std::span<const Move> moves, Budget& budget) {
    hunt::LevelTerrain terrain(machine, first);
    hunt::Hunter hunter(terrain, budget, 0);
    const hunt::Script script = terrain.adopt(moves);
    if (!terrain.kept_win()) throw std::logic_error("the solver found a win that the rules do not have");
    if (!limit_reached_by([&] { std::ignore = hunter.adopt(script); })) hunter.shrink();
    return {.verdict = Verdict::winnable, .win = terrain.kept_win(), .trace = {.moves = terrain.kept()}};
}

Solution solve_symbolically(const Machine& machine, const State& first, Budget& budget, Traces traces) {
    const auto seek = traces == Traces::wanted ? symbolic::Seek::proof_or_trace : symbolic::Seek::proof;
    symbolic::Finding found;
    Solution solution;
    solution.reason = limit_reached_by([&] { found = symbolic::prove(machine, first, budget, seek); });
    if (!found.can_be_won) {
        if (found.met_cut) solution.reason = Reason::capacity;
        solution.verdict = solution.reason ? Verdict::unknown : Verdict::safe;
    } else if (found.victim || traces == Traces::unwanted) {
        solution = {.verdict = Verdict::winnable, .trace = {.moves = std::move(found.moves)}, .victim = found.victim};
        if (found.victim) solution.win = WinKind::stuck;
    } else {
        solution = shrunk_win(machine, first, found.moves, budget);
    }
    solution.engine = Engine::symbolic;
    solution.exact_states = std::move(found.census.exact_states);
    solution.states = found.census.states;
    solution.transitions = found.census.transitions;
    solution.bounds_staleness = found.forgets;
    return solution;
}

}  // namespace interleave
