// Lists every way in which a program can finish, by how it ends and what it has printed.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/program/solve.h"

namespace interleave::program {

struct RunOutcome {
    std::optional<WinKind> ending;    // none if the program just ends
    std::vector<std::string> output;  // a string for each line, as .NET prints it
    Trace trace;                      // already replayed; a shortest one under Reduce::none
};

struct Outcomes : Effort {
    std::vector<RunOutcome> all;  // by ending, and then by output
};

// The same, with each kind of win that ends a run as its goal, and no other. The traces are for this.
[[nodiscard]] Subject subject_for_outcomes(Subject subject);
// Throws InputError for rules that the machine does not have.
[[nodiscard]] Outcomes outcomes_of(const Subject& subject, const SolveOptions& options = {});

}  // namespace interleave::program
