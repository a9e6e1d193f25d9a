// Judges an edited copy of a program as a repair of it, and proposes repairs.
#pragma once
#include <optional>
#include <string>
#include <vector>

#include "solver/mend/outline.h"
#include "solver/mend/patch.h"
#include "solver/mend/stated_work.h"
#include "solver/program/solve.h"
#include "solver/repair/judge.h"

namespace interleave::mend {

using Files = std::vector<compiler::SourceFile>;

struct Judgement {
    RepairVerdict verdict = RepairVerdict::unknown;
    std::optional<RepairRule> rule;
    std::string message;  // whole sentences
    int line = 0;
    program::Solution solution;                  // the proof, the attack, or why there is neither
    std::optional<compiler::Compiled> compiled;  // the attempt, under the original's headers
};

struct Proposal {
    Patch patch;  // it points into the Judge
    Judgement judgement;
};

class Judge {
public:
    // Throws InputError.
    Judge(const Files& original, compiler::Options options);
    Judge(const Judge&) = delete;
    Judge& operator=(const Judge&) = delete;

    [[nodiscard]] const StatedWork& work() const { return work_; }
    // Under the headers that it is judged by, so that an attack replays on it. Throws InputError.
    [[nodiscard]] compiler::Compiled compile_attempt(const Files& files) const { return compile_alike(files, goals_); }
    // The original's asserts that are proved never to run, but for those that must not.
    [[nodiscard]] std::vector<Span> unreached_asserts(const SearchOptions& limits) const;

    // The limits apply to each search by itself. Throws InputError if the attempt does not compile.
    [[nodiscard]] Judgement judge(const Files& attempt, const SearchOptions& limits) const;
    [[nodiscard]] program::Solution solve_original(const SearchOptions& limits) const;
    // Each small change that the bug points to and that compiles, judged, up to the third that is accepted.
    [[nodiscard]] std::vector<Proposal> propose(const program::Solution& bug, const SearchOptions& limits) const;

private:
    [[nodiscard]] compiler::Compiled compile_alike(const Files& files, Goals goals) const;
    [[nodiscard]] std::optional<Judgement> hold_to_reach(const Outline& outline, const SearchOptions& limits) const;
    [[nodiscard]] std::optional<Judgement> hold_to_work(const program::Subject& attempt,
                                                        const SearchOptions& limits) const;
    [[nodiscard]] program::Solution reach(const Outline& outline, const Site& check, const SearchOptions& limits) const;

    compiler::Options options_;
    compiler::Compiled compiled_;
    Outline outline_;
    StatedWork work_;
    Goals goals_;  // the original's, and the default ones
};

}  // namespace interleave::mend
