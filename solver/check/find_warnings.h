// The rules that give warnings. Each appends what it finds; `line` and `is_intended` are filled in later.
#pragma once
#include <string_view>
#include <vector>

#include "solver/analysis/coverage.h"
#include "solver/check/measurer.h"
#include "solver/check/warning.h"

namespace interleave {

// The coverage must be of a complete graph.
void warn_of_unreachable(const Program& program, Coverage& coverage, bool is_safe, std::vector<Warning>& warnings);
void warn_of_impossible_goals(const Program& program, std::vector<Warning>& warnings);
void warn_of_no_switch(const Program& program, const Trace& fewest_switches, std::vector<Warning>& warnings);
void warn_of_needless_rules(Measurer& measurer, std::vector<Warning>& warnings);
void warn_of_shorter_win(Measurer& measurer, const Solution& intended, std::vector<Warning>& warnings);

// Where the header stands, or the start of the file if only the command line gave it.
[[nodiscard]] Span header_span(const Program& program, std::string_view key);

}  // namespace interleave
