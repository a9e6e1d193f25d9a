// Bounds each further search, and remembers the first limit that one met.
#include "solver/check/measurer.h"

#include <algorithm>
#include <utility>

namespace interleave {

Measurer::Measurer(const Machine& machine, const CheckOptions& options)
    : machine_(&machine),
      deadline_(options.search),
      reduce_(options.reduce),
      most_states_(std::min(options.measure_states, options.search.max_states.value_or(options.measure_states))) {}

SearchOptions Measurer::bounded_options() const {
    SearchOptions options = deadline_.options();
    options.strategy = Strategy::bfs;
    options.max_states = most_states_;
    return options;
}

Solution Measurer::solve_for_fewest_switches() {
    return solve_bounded(*machine_, Minimize::switches);
}

Solution Measurer::solve_under(const Rules& rules) {
    Program program = machine_->program();
    program.headers.rules = rules;
    return solve_bounded(Machine(std::move(program)), Minimize::moves);
}

Solution Measurer::solve_bounded(const Machine& machine, Minimize minimize) {
    Solution solution = solve(machine, {.search = bounded_options(), .minimize = minimize, .reduce = reduce_});
    if (solution.reason != Reason::capacity) note_limit(solution.reason);
    return solution;
}

void Measurer::note_limit(std::optional<Reason> reason) {
    if (!limit_) limit_ = reason;
}

}  // namespace interleave
