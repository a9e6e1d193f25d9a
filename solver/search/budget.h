// Keeps one run to its limits on states, memory and time, and reports its progress.
#pragma once
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>

#include "solver/search/options.h"

namespace interleave {

class LimitReached : public std::exception {
public:
    explicit LimitReached(Reason reason) : reason_(reason) {}
    [[nodiscard]] Reason reason() const { return reason_; }
    [[nodiscard]] const char* what() const noexcept override { return "a limit ended the search"; }

private:
    Reason reason_;
};

// Safe to use from all workers. Its clock starts when it is made.
class Budget {
public:
    explicit Budget(SearchOptions options);

    [[nodiscard]] const SearchOptions& options() const { return options_; }
    [[nodiscard]] unsigned workers() const { return workers_; }
    [[nodiscard]] double seconds() const;
    [[nodiscard]] std::uint64_t max_states() const { return max_states_; }
    [[nodiscard]] std::uint64_t max_bytes() const { return max_bytes_; }
    [[nodiscard]] std::uint64_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

    // Call before allocating. Throws LimitReached, and then charges nothing.
    void charge(std::uint64_t bytes);
    void refund(std::uint64_t bytes) noexcept;

    // Call every millisecond or so. Throws LimitReached when time is up or the run is interrupted.
    void poll();
    // The same, and also checks the states and reports them. Fills in the bytes and the seconds.
    void poll(Progress progress);

private:
    friend class Overtime;

    SearchOptions options_;
    unsigned workers_;
    std::uint64_t max_states_;
    std::uint64_t max_bytes_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> bytes_ = 0;
    std::mutex callbacks_;
    double next_report_;
    std::optional<double> overtime_start_;
};

// While this lives, a run that has met a win may go on to find its trace: to three times its timeout and a second, and
// for a second even if it is interrupted. Make it only while no worker runs.
class Overtime {
public:
    explicit Overtime(Budget& budget) : budget_(&budget), outer_start_(budget.overtime_start_) {
        budget.overtime_start_ = outer_start_.value_or(budget.seconds());
    }
    Overtime(const Overtime&) = delete;
    Overtime& operator=(const Overtime&) = delete;
    ~Overtime() { budget_->overtime_start_ = outer_start_; }

private:
    Budget* budget_;
    std::optional<double> outer_start_;
};

// Bytes charged to a budget for as long as this lives.
class Charge {
public:
    explicit Charge(Budget& budget) : budget_(&budget) {}
    Charge(const Charge&) = delete;
    Charge& operator=(const Charge&) = delete;
    ~Charge() { clear(); }

    void add(std::uint64_t bytes) {
        budget_->charge(bytes);
        bytes_ += bytes;
    }
    void clear() noexcept {
        budget_->refund(bytes_);
        bytes_ = 0;
    }
    [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

private:
    Budget* budget_;
    std::uint64_t bytes_ = 0;
};

}  // namespace interleave
