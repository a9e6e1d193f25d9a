// When a loop is fair to a thread, and when it starves one.
#pragma once
#include <optional>
#include <set>
#include <span>

#include "src/machine/machine.h"

namespace interleave {

// What one thread did, or could do, all the way round a loop.
class LoopRecord {
public:
    void see(const Standing& standing) {
        always_able_ = always_able_ && (standing.has_step || standing.has_timed_wait);
        always_pending_ = always_pending_ && standing.has_pending_write;
        always_at_rest_ = always_at_rest_ && standing.at_noncritical_section;
        always_owed_ = always_owed_ && standing.is_owed_progress;
    }
    void see(MoveKind kind, bool makes_progress) {
        has_run_ = has_run_ || kind == MoveKind::step || kind == MoveKind::wake;
        has_written_through_ = has_written_through_ || kind == MoveKind::write_through;
        has_progressed_ = has_progressed_ || makes_progress;
    }

    [[nodiscard]] bool is_passed_over() const { return always_able_ && !has_run_ && !always_at_rest_; }
    [[nodiscard]] bool cache_is_passed_over() const { return always_pending_ && !has_written_through_; }
    [[nodiscard]] bool is_treated_fairly() const { return !is_passed_over() && !cache_is_passed_over(); }
    [[nodiscard]] bool starves() const { return always_owed_ && !has_progressed_ && !always_at_rest_; }

private:
    bool always_able_ = true;
    bool always_pending_ = true;
    bool always_at_rest_ = true;
    bool always_owed_ = true;
    bool has_run_ = false;
    bool has_written_through_ = false;
    bool has_progressed_ = false;
};

// What a loop reads or writes stale. A write arrives in the end, so that is fair only where the loop makes new ones.
class StaleRecord {
public:
    void see(std::span<const Location> stale_at, std::span<const Location> renewed) {
        stale_.insert(stale_at.begin(), stale_at.end());
        renewed_.insert(renewed.begin(), renewed.end());
    }

    [[nodiscard]] bool excuses(std::span<const Location> stale_at) const;
    // A location that makes the loop unfair.
    [[nodiscard]] std::optional<Location> never_renewed() const;

private:
    std::set<Location> stale_;
    std::set<Location> renewed_;
};

// Either the thread that a loop starves fairly, or why there is none.
struct LoopJudgement {
    std::optional<ThreadId> starved;
    std::string fault;
    bool comes_back = false;  // its moves are legal, and lead to the state where it began
    bool is_fair = false;
};

[[nodiscard]] LoopJudgement judge_loop(const Machine& machine, const State& start, std::span<const Move> loop);

}  // namespace interleave
