// Runs a job on a thread of its own, for a share of the time that a search takes.
#pragma once
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>

#include "solver/search/budget.h"

namespace interleave {

class Sideline {
public:
    struct Terms {
        // How long the job may have run by the time that the search has run for so many seconds.
        std::function<double(double)> allowance;
        std::uint64_t most_bytes = 0;
    };

    // The job rests within its budget's polls. A limit or a fault of the level's ends it in silence, since the search
    // will meet those by itself. It gives way when the two together pass the search's limit on memory.
    Sideline(const Budget& search, Terms terms, std::function<void(Budget&, Sideline&)> job);
    Sideline(const Sideline&) = delete;
    Sideline& operator=(const Sideline&) = delete;
    ~Sideline();

    // For the job: it rests no more, and finish() gives it a second more.
    void see_through();
    // Ends the job. Throws what it threw.
    void finish();

private:
    [[nodiscard]] bool must_stop();
    void join();

    const Budget* search_;
    Terms terms_;
    Budget budget_;
    std::mutex mutex_;
    std::condition_variable ended_;
    bool is_ended_ = false;
    bool is_seen_through_ = false;
    double ended_at_ = 0;
    double rested_;  // or not yet begun, in the search's seconds
    std::exception_ptr failure_;
    std::thread thread_;
};

}  // namespace interleave
