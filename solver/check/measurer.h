// Runs the searches behind warnings and measures, each within bounds.
#pragma once
#include <optional>

#include "solver/analysis/deadline.h"
#include "solver/check/check.h"

namespace interleave {

class Measurer {
public:
    // The machine must outlive the measurer.
    Measurer(const Machine& machine, const CheckOptions& options);

    [[nodiscard]] const Machine& machine() const { return *machine_; }
    [[nodiscard]] SearchOptions unbounded_options() const { return deadline_.options(); }
    [[nodiscard]] SearchOptions bounded_options() const;

    [[nodiscard]] Solution solve_for_fewest_switches();
    // The same program under other rules.
    [[nodiscard]] Solution solve_under(const Rules& rules);

    void note_limit(std::optional<Reason> reason);
    [[nodiscard]] std::optional<Reason> limit() const { return limit_; }

private:
    [[nodiscard]] Solution solve_bounded(const Machine& machine, Minimize minimize);

    const Machine* machine_;
    Deadline deadline_;
    Reduce reduce_;
    std::uint64_t most_states_;
    std::optional<Reason> limit_;
};

}  // namespace interleave
