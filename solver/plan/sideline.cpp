#include "solver/plan/sideline.h"

#include <system_error>
#include <utility>

#include "solver/search/limited.h"
#include "src/language/source.h"

namespace interleave {

Sideline::Sideline(const Budget& search, Terms terms, std::function<void(Budget&, Sideline&)> job)
    : search_(&search),
      terms_(std::move(terms)),
      budget_({.workers = 1, .max_memory = terms_.most_bytes, .is_interrupted = [this] { return must_stop(); }}),
      rested_(search.seconds()) {
    const auto work = [this, run = std::move(job)] {
        try {
            std::ignore = limit_reached_by([&] { run(budget_, *this); });
        } catch (const InputError&) {
            return;
        } catch (...) {
            failure_ = std::current_exception();
        }
    };
    try {
        thread_ = std::thread(work);
    } catch (const std::system_error&) {
        is_ended_ = true;  // the host has no thread to spare, and the search can do without
    }
}

Sideline::~Sideline() {
    {
        const std::scoped_lock lock(mutex_);
        is_seen_through_ = false;
    }
    join();
}

void Sideline::see_through() {
    const std::scoped_lock lock(mutex_);
    is_seen_through_ = true;
}

void Sideline::finish() {
    join();
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Sideline::join() {
    {
        const std::scoped_lock lock(mutex_);
        is_ended_ = true;
        ended_at_ = search_->seconds();
    }
    ended_.notify_one();
    if (thread_.joinable()) thread_.join();
}

bool Sideline::must_stop() {
    // Each waking displaces a worker, so they are few.
    constexpr std::chrono::milliseconds nap(50);
    constexpr double seconds_of_grace = 1;
    std::unique_lock lock(mutex_);
    while (!is_seen_through_) {
        if (is_ended_ || budget_.bytes() + search_->bytes() > search_->max_bytes()) return true;
        const double now = search_->seconds();
        if (now - rested_ <= terms_.allowance(now)) break;
        ended_.wait_for(lock, nap);
        rested_ += search_->seconds() - now;
    }
    return is_seen_through_ && is_ended_ && search_->seconds() > ended_at_ + seconds_of_grace;
}

}  // namespace interleave
