// Asks the solver about a program's positions.
#pragma once
#include <mutex>
#include <optional>

#include "game/core/model/play.h"
#include "game/core/programs/stage.h"
#include "solver/program/solve.h"

namespace interleave::game {

// A thread that is heading for a deadlock is stuck already, perhaps from the start. Stopping there would hide the bug,
// so `stuck` counts here only once no other win is left, which is also the order that `solve` prefers.
// Safe to share between threads.
class Adviser {
public:
    // The stage must outlive it.
    explicit Adviser(const Stage& stage) : stage_(&stage) {}

    [[nodiscard]] Advice advise(const Moments& moments, const SearchOptions& search) const;
    [[nodiscard]] StuckTest test_stuck(const Moments& moments, const SearchOptions& search) const;
    // Of a solution from the last of the moments.
    [[nodiscard]] Advice advice_from(const Moments& moments, const program::Solution& solution) const;

private:
    [[nodiscard]] Advice from_start(const SearchOptions& search) const;
    [[nodiscard]] program::Solution hint(const program::Subject& subject, const Moments& moments,
                                         const SearchOptions& search) const;
    [[nodiscard]] std::optional<program::Solution> other_win(const Moments& moments, const SearchOptions& search) const;

    const Stage* stage_;
    mutable std::mutex mutex_;
    mutable std::optional<Advice> from_start_;  // once a search has settled it
};

[[nodiscard]] program::Trace trace_of(const Moments& moments);

}  // namespace interleave::game
