#include "solver/search/crew.h"

#include <system_error>
#include <utility>

namespace interleave {

Crew::~Crew() {
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Crew::hire() {
    try {
        while (threads_.size() + 1 < size_) {
            threads_.emplace_back(&Crew::serve, this, static_cast<unsigned>(threads_.size() + 1), jobs_);
        }
    } catch (const std::system_error&) {
        size_ = static_cast<unsigned>(threads_.size() + 1);  // the system allows no more
    }
}

void Crew::run(const Job& job) {
    hire();
    std::unique_lock lock(mutex_);
    job_ = &job;
    ++jobs_;
    has_failed_ = false;
    lock.unlock();
    changed_.notify_all();

    attempt(job, 0);

    lock.lock();
    job_ = nullptr;  // a thread that has not woken by now is not waited for
    changed_.wait(lock, [&] { return working_ == 0; });
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::share(std::size_t count, bool together, const std::function<void(unsigned, std::size_t)>& job) {
    if (!together || size_ == 1) {
        for (std::size_t item = 0; item < count; ++item) job(0, item);
        return;
    }
    std::atomic<std::size_t> next = 0;
    run([&](unsigned worker) {
        for (std::size_t item = next++; item < count && !has_failed(); item = next++) job(worker, item);
    });
}

void Crew::serve(unsigned worker, std::uint64_t jobs_seen) {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return is_closing_ || (job_ != nullptr && jobs_ != jobs_seen); });
        if (is_closing_) return;
        jobs_seen = jobs_;
        const Job& job = *job_;
        ++working_;
        lock.unlock();
        attempt(job, worker);
        lock.lock();
        if (--working_ == 0) changed_.notify_all();
    }
}

void Crew::attempt(const Job& job, unsigned worker) {
    try {
        job(worker);
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        has_failed_ = true;
    }
}

}  // namespace interleave
