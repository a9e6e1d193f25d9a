#include "solver/program/hunt.h"

#include <deque>
#include <stdexcept>

#include "solver/plan/engines.h"
#include "solver/search/limited.h"

namespace interleave::program {

bool Hunt::until(std::uint64_t work, Solution& solution) {
    if (!hunter_.hunt_until(work)) return false;
    hunter_.shrink();
    Trace trace = terrain_.kept();
    const std::optional<Replay> end = replay_to_first_win(terrain_.machine(), trace);
    if (!end || !end->win) throw std::logic_error("the solver hunted a win that the rules do not confirm");
    solution.engine = Engine::hunt;
    solution.win = end->win;
    solution.trace = std::move(trace);
    solution.assumptions = terrain_.machine().assumptions();
    return true;
}

// A bug that needs no stale read is the better news, so `sequential` has the first turn and every other one.
Solution hunt_alone(const Subject& subject, const SolveOptions& options) {
    constexpr std::uint64_t work_of_a_turn = 100'000;
    SearchOptions limits = hunting_limits(options.search);
    if (limits.max_states && subject.prefers_sequential) *limits.max_states /= 2;
    Budget budget(limits);
    std::deque<Hunt> hunts;
    if (subject.prefers_sequential) hunts.emplace_back(as_sequential(subject), budget, options.seed);
    hunts.emplace_back(subject, budget, options.seed);
    for (Hunt& each : hunts) each.hunter().count_moves_as_states();

    Solution solution;
    solution.engine = Engine::hunt;
    solution.reason = limit_reached_by([&] {
        std::uint64_t turn = 0;
        while (!hunts[turn % hunts.size()].until(((turn / hunts.size()) + 1) * work_of_a_turn, solution)) ++turn;
        solution.assumes_sequential = subject.prefers_sequential && turn % 2 == 0;
        solution.verdict = Verdict::winnable;
    });
    for (Hunt& each : hunts) solution.states += each.hunter().moves();
    solution.transitions = solution.states;
    solution.seconds = budget.seconds();
    return solution;
}

}  // namespace interleave::program
