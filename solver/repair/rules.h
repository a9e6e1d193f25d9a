// The rules that an attempt is held to. Each gives the first breach that it finds.
#pragma once
#include <optional>
#include <string>

#include "solver/repair/comparison.h"
#include "solver/repair/judge.h"
#include "solver/repair/stated_work.h"

namespace interleave::repair {

struct Breach {
    RepairRule rule = RepairRule::threads;
    Span span;  // in the attempt
    std::string message;
};

// The other rules need both programs to have the same threads.
[[nodiscard]] std::optional<Breach> compare_sections(const Program& original, const Program& attempt);
[[nodiscard]] std::optional<Breach> compare_sites(const ThreadPair& thread);
[[nodiscard]] std::optional<Breach> find_emptied(const ThreadPair& thread);
[[nodiscard]] std::optional<Breach> compare_first_values(const Roles& roles, const Program& original,
                                                         const Program& attempt);

// The rest are for an attempt that is safe. They throw LimitReached.

// What one thread does.
[[nodiscard]] std::optional<Breach> compare_ends(const Comparison& both, int thread);
[[nodiscard]] std::optional<Breach> compare_reach(const Comparison& both, int thread);
[[nodiscard]] std::optional<Breach> compare_work(const Comparison& both, int thread);
[[nodiscard]] std::optional<Breach> compare_sources(const Comparison& both, int thread);
[[nodiscard]] std::optional<Breach> compare_output(const Comparison& both, int thread);

// What the threads do together.
[[nodiscard]] std::optional<Breach> compare_totals(const Comparison& both);
[[nodiscard]] std::optional<Breach> compare_results(const Comparison& both);
[[nodiscard]] std::optional<Breach> compare_signals(const Comparison& both);
[[nodiscard]] std::optional<Breach> compare_order(const Comparison& both);
[[nodiscard]] std::optional<Breach> compare_exclusion(const Comparison& both);
[[nodiscard]] std::optional<Breach> hold_to_claim(const Comparison& both, const Claim& claim,
                                                  const Overrides& overrides);

}  // namespace interleave::repair
