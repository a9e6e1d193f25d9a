#include "game/server/jobs.h"

#include <algorithm>
#include <chrono>

#include "solver/search/budget.h"

namespace interleave::game {

// A job's place in the list, from its arrival to its end.
class Jobs::Turn {
public:
    Turn(Jobs& jobs, const std::string& name) : jobs_(&jobs) {
        std::unique_lock lock(jobs.mutex_);
        const auto is_live = [](const Job& job) { return !job.is_cancelled; };
        if (static_cast<std::size_t>(std::ranges::count_if(jobs.jobs_, is_live)) >= most_held) {
            std::ranges::find_if(jobs.jobs_, is_live)->is_cancelled = true;
            jobs.changed_.notify_all();
        }
        job_ = jobs.jobs_.emplace(jobs.jobs_.end());
        job_->name = name;
        job_->is_cancelled = jobs.is_closed_ || std::erase(jobs.cancelled_early_, name) > 0;
        jobs.changed_.wait(
            lock, [&] { return job_->is_cancelled || std::distance(jobs.jobs_.begin(), job_) < most_running; });
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        const std::scoped_lock lock(jobs_->mutex_);
        jobs_->jobs_.erase(job_);
        jobs_->changed_.notify_all();
    }

    [[nodiscard]] bool is_cancelled() const { return job_->is_cancelled; }

private:
    Jobs* jobs_;
    std::list<Job>::iterator job_;
};

Jobs::Jobs(SearchOptions limits) : limits_(std::move(limits)) {
    // A game should leave most of the machine to the browser and to everything else.
    constexpr std::uint64_t most_bytes_by_default = std::uint64_t{2} << 30;
    const std::uint64_t bytes =
        limits_.max_memory.value_or(std::min(Budget(limits_).max_bytes(), most_bytes_by_default));
    limits_.max_memory = bytes / most_running;
}

void Jobs::run(const std::string& name, const std::function<void(const SearchOptions&)>& work) {
    const auto arrival = std::chrono::steady_clock::now();
    const Turn turn(*this, name);
    if (turn.is_cancelled()) return;
    SearchOptions options = limits_;
    options.is_interrupted = [&turn] { return turn.is_cancelled(); };
    if (options.timeout)
        *options.timeout -= std::chrono::duration<double>(std::chrono::steady_clock::now() - arrival).count();
    work(options);
}

void Jobs::cancel(const std::string& name) {
    constexpr std::size_t most_remembered = 64;
    if (name.empty()) return;
    const std::scoped_lock lock(mutex_);
    if (const auto job = std::ranges::find(jobs_, name, &Job::name); job != jobs_.end()) {
        job->is_cancelled = true;
        changed_.notify_all();
        return;
    }
    cancelled_early_.push_back(name);
    if (cancelled_early_.size() > most_remembered) cancelled_early_.pop_front();
}

void Jobs::close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    for (Job& job : jobs_) job.is_cancelled = true;
    changed_.notify_all();
}

}  // namespace interleave::game
