// Reports what a search found, as JSON or for people.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "solver/plan/solve.h"
#include "tools/cli/framework/command.h"

namespace interleave::cli {

// A solution, and all that is needed to tell it.
struct SolutionReport {
    const Machine* machine = nullptr;
    Solution solution;
    Minimize minimize = Minimize::moves;
    Trace played;        // for a hint, the moves that come before the solution's
    unsigned ranks = 0;  // of a distributed search
    std::uint64_t bytes_sent = 0;
    std::optional<double> timeout;  // of the search and its report together
};

// These are the same for a level and a program. The JSON ends before the assumptions.
[[nodiscard]] nlohmann::ordered_json search_json(const Solution& solution, nlohmann::ordered_json trace);
// "deadlock in 2 moves, with 1 context switch. No win is shorter." `prize` is "win" or the like.
[[nodiscard]] std::string length_text(const SolutionReport& report, const Rules& rules, const std::string& prize);
// Why a hunt's answer is `unknown`, as a clause and advice.
[[nodiscard]] std::string hunting_advice();
// "1,234", or "2.05e68" past 64 bits.
[[nodiscard]] std::string states_text(const Solution& solution);
[[nodiscard]] std::string effort_text(const Solution& solution);

[[nodiscard]] nlohmann::ordered_json solution_json(const SolutionReport& report);
void print_solution(std::ostream& out, const SolutionReport& report);

// Holds a verdict to the level's `Expect`.
// Writes what the search has to say of the level to standard error.
void log_warnings(const Source& source, std::span<const Diagnostic> warnings);
void print_proved_properties(std::ostream& out, const Headers& headers);
[[nodiscard]] ExitCode exit_code_for(Verdict verdict, Expectation expected);

}  // namespace interleave::cli
