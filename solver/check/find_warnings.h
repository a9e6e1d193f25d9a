// The rules that give warnings. Each appends what it finds; `line` and `is_intended` are filled in later.
#pragma once
#include <vector>

#include "solver/analysis/coverage.h"
#include "solver/check/measurer.h"
#include "solver/check/warning.h"

namespace interleave {

// The coverage must be of a complete graph.
void warn_of_unreachable(const Program& program, Coverage& coverage, bool is_safe, std::vector<Warning>& warnings);
void warn_of_impossible_goals(const Program& program, const Measurer& measurer, std::vector<Warning>& warnings);
void warn_of_no_switch(const Program& program, const Attempted& fewest_switches, std::vector<Warning>& warnings);
void warn_of_needless_rules(Measurer& measurer, std::vector<Warning>& warnings);
void warn_of_shorter_win(Measurer& measurer, const Attempted& intended, std::vector<Warning>& warnings);

}  // namespace interleave
