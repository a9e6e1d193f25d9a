// Bounds each further search, and remembers the first limit that one met.
#include "solver/check/measurer.h"

#include <algorithm>
#include <utility>

namespace interleave {

Measurer::Measurer(const Rules& rules, std::vector<HeaderPlace> headers, Solver solver, const CheckOptions& options)
    : rules_(rules),
      headers_(std::move(headers)),
      solver_(std::move(solver)),
      deadline_(options.search),
      reduce_(options.reduce),
      most_states_(std::min(options.measure_states, options.search.max_states.value_or(options.measure_states))) {}

SearchOptions Measurer::bounded_options() const {
    SearchOptions options = deadline_.options();
    options.strategy = Strategy::bfs;
    options.max_states = most_states_;
    return options;
}

// The start of the file, if only the command line gave the header.
Span Measurer::header_span(std::string_view key) const {
    const auto place = std::ranges::find(headers_, key, &HeaderPlace::key);
    return place == headers_.end() ? Span{} : place->entry;
}

Attempted Measurer::solve_under(const Rules& rules, Minimize minimize) {
    Attempted found = solver_(rules, {.search = bounded_options(), .minimize = minimize, .reduce = reduce_});
    if (found.reason != Reason::capacity) note_limit(found.reason);
    return found;
}

void Measurer::note_limit(std::optional<Reason> reason) {
    if (!limit_) limit_ = reason;
}

}  // namespace interleave
