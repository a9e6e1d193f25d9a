// Ranks that are threads of the test, which start quickly and which the sanitizers can see into.
#pragma once
#include <functional>
#include <optional>
#include <string>

#include "solver/distributed/shared_solve.h"

namespace interleave::test {

// Rank 0's answer, once all ranks are seen to agree. Throws what rank 0 throws. `adjust` may change one rank's options.
[[nodiscard]] Solution solve_on_ranks(unsigned ranks, const Machine& machine, const SolveOptions& options,
                                      const std::optional<CheckpointOptions>& checkpoint = {},
                                      const std::function<void(unsigned, SolveOptions&)>& adjust = {});

// All of an answer that doesn't depend on how the search was run.
[[nodiscard]] std::string gist_of(const Solution& solution, const SolveOptions& options);

[[nodiscard]] Machine machine_of_text(const std::string& text);

// Lost updates among three threads, each making `rounds` of them. FINALLY fails if the sum is below `least`.
[[nodiscard]] std::string counter_level(int rounds, int least);
// Narrow for a while, and then one thread makes the states too wide for a word.
[[nodiscard]] std::string late_widening_level(const std::string& ending = "");

}  // namespace interleave::test
