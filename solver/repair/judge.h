// Judges an edited copy of a level as a repair of it.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "solver/plan/solve.h"
#include "src/language/load.h"

namespace interleave {

enum class RepairVerdict : std::uint8_t { accepted, refused, unknown };

enum class RepairRule : std::uint8_t {
    threads,    // the threads stay as they are
    invariant,  // and so does INVARIANT
    checks,     // asserts, failures, their guards and the marks are not added, removed or altered
    shortcuts,  // no `atomic`, `await` or Environment.Exit is added
    safety,     // no goal of the level and no default kind of win can be reached
    reach,      // what could be reached still can be, and what could not be skipped still can't
    work,       // the program still does what the original does without its bug, and what `Work` states
    progress,   // no thread gets stuck
};

struct RepairJudgement {
    RepairVerdict verdict = RepairVerdict::unknown;
    std::optional<RepairRule> rule;  // that a refused attempt broke
    std::string message;             // whole sentences, for any verdict
    int line = 0;                    // in the attempt; 0 only if there is nothing to point at
    Span span;
    // `winnable` with the attack, under the rules `safety` and `progress`; `safe` with the states of
    // the proof; `unknown` with the reason. A refusal of the text alone searches nothing.
    Solution solution;
    // The attempt under the headers that it was judged by. The attack replays on it.
    std::optional<Machine> machine;

    [[nodiscard]] bool has_attack() const { return solution.verdict == Verdict::winnable; }
};

// `name` and `bytes` are those of the attempt, a whole level file whose headers may be left out.
// `overrides` are those that the original was loaded with. The timeout covers the whole judgement.
// Throws InputError if the attempt is no valid level, or the original's `Work` has a fault.
[[nodiscard]] RepairJudgement judge_repair(const Machine& original, const std::string& name, std::string_view bytes,
                                           const SearchOptions& options = {}, const Overrides& overrides = {});

[[nodiscard]] std::string_view name_of(RepairVerdict verdict);
[[nodiscard]] std::string_view name_of(RepairRule rule);

}  // namespace interleave
