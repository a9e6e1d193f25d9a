// Small changes that might rid a program of the bug in a trace. None of them is proved yet.
#pragma once
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "solver/mend/outline.h"
#include "solver/mend/patch.h"

namespace interleave::mend {

// What a trace points to.
struct Clues {
    std::vector<std::string> variables;           // fields and captured locals that threads contend for
    std::set<std::pair<std::string, int>> lines;  // that ran or that a thread waits at, each with its file's name
    bool needs_weak_memory = false;

    [[nodiscard]] bool touches(const Site& site) const { return lines.contains({site.source().name(), site.line()}); }
};

// The smaller kinds of change come first. Each patch is in order.
[[nodiscard]] std::vector<Patch> candidates_for(const Outline& outline, const Clues& clues);

}  // namespace interleave::mend
