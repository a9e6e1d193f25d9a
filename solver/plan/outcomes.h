// Lists every way in which a level can finish, by how it ends and what it has printed.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/plan/solve.h"

namespace interleave {

struct RunOutcome {
    std::optional<WinKind> ending;    // none if the program just ends
    std::vector<std::string> output;  // a string for each line, as .NET prints it
    Trace trace;                      // a shortest one, already replayed
};

struct Outcomes {
    std::vector<RunOutcome> all;   // by ending, and then by output
    std::optional<Reason> reason;  // why there may be more
    std::optional<Growth> growth;
    bool bounds_staleness = false;
    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    double seconds = 0;
};

// The same level, with each kind of win that ends a run as its goal, and no other.
[[nodiscard]] Machine machine_for_outcomes(Program program);
// The machine is one of those. Throws InputError when a step passes a limit of the language.
[[nodiscard]] Outcomes outcomes_of(const Machine& machine, const SolveOptions& options = {});

// "ends", or the kind of win.
[[nodiscard]] std::string_view name_of_ending(std::optional<WinKind> ending);

}  // namespace interleave
