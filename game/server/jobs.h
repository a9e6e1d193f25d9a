// Runs searches as jobs that can be cancelled, and that share one budget.
#pragma once
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <string>

#include "solver/search/options.h"

namespace interleave::game {

class Jobs {
public:
    static constexpr int most_running = 2;
    static constexpr std::size_t most_held = 16;

    // Running jobs share `limits.max_memory`. `limits.timeout` is each one's, its wait for a turn included.
    explicit Jobs(SearchOptions limits);

    // Waits for a turn, then works on the caller's thread. The work is not done if the job is
    // cancelled first. With too many jobs held, the oldest is cancelled.
    void run(const std::string& name, const std::function<void(const SearchOptions&)>& work);
    // The job may not have arrived yet.
    void cancel(const std::string& name);
    // Cancels all jobs, and all that come later.
    void close();

private:
    struct Job {
        std::string name;
        std::atomic<bool> is_cancelled = false;
    };
    class Turn;

    SearchOptions limits_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::list<Job> jobs_;
    std::deque<std::string> cancelled_early_;
    bool is_closed_ = false;
};

}  // namespace interleave::game
