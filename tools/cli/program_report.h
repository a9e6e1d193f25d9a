// Reports what the search of a program found, as JSON or for people.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "solver/program/solve.h"
#include "tools/cli/program_input.h"

namespace interleave::cli {

struct ProgramReport {
    const LoadedProgram* loaded = nullptr;
    program::Solution solution;
    Minimize minimize = Minimize::moves;
    program::Trace played;  // for a hint, the moves that come before the solution's
    bool shows_all_steps = false;
};

[[nodiscard]] nlohmann::ordered_json solution_json(const ProgramReport& report);
void print_solution(std::ostream& out, const ProgramReport& report);

// Its title, and its entry unless that goes without saying.
[[nodiscard]] std::string heading_of(const LoadedProgram& loaded);
[[nodiscard]] nlohmann::ordered_json assumptions_json(const LoadedProgram& loaded, const Rules& rules,
                                                      const program::Effort& effort);
[[nodiscard]] nlohmann::ordered_json cuts_json(const LoadedProgram& loaded, const program::Effort& effort);
// Why the search gave up, as a clause, and then what to do about it.
[[nodiscard]] std::string explain_limit(const LoadedProgram& loaded, const program::Effort& effort);

}  // namespace interleave::cli
