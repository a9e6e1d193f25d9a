// Runs the searches behind warnings and measures, each within bounds, on either machine.
#pragma once
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "solver/analysis/deadline.h"
#include "solver/check/check.h"

namespace interleave {

// What one search for a win found.
struct Attempted {
    std::optional<WinKind> win;
    std::optional<Reason> reason;
    std::size_t moves = 0;
    int switches = 0;
    ThreadId first_mover{};  // in a level
};

class Measurer {
public:
    using Solver = std::function<Attempted(const Rules&, const SolveOptions&)>;

    Measurer(const Rules& rules, std::vector<HeaderPlace> headers, Solver solver, const CheckOptions& options);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Span header_span(std::string_view key) const;
    [[nodiscard]] SearchOptions unbounded_options() const { return deadline_.options(); }
    [[nodiscard]] SearchOptions bounded_options() const;

    [[nodiscard]] Attempted solve_under(const Rules& rules, Minimize minimize = Minimize::moves);

    void note_limit(std::optional<Reason> reason);
    [[nodiscard]] std::optional<Reason> limit() const { return limit_; }

private:
    Rules rules_;
    std::vector<HeaderPlace> headers_;
    Solver solver_;
    Deadline deadline_;
    Reduce reduce_;
    std::uint64_t most_states_;
    std::optional<Reason> limit_;
};

}  // namespace interleave
