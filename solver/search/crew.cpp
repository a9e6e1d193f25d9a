#include "solver/search/crew.h"

#include <system_error>
#include <utility>

#include "solver/search/spin.h"

namespace interleave {

template <class Test>
void Crew::wait_until(const Test& is_ready) {
    if (spin_until(is_ready)) return;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, is_ready);
    --sleepers_;
}

void Crew::wake_sleepers() {
    if (sleepers_ == 0) return;
    const std::scoped_lock lock(mutex_);
    changed_.notify_all();
}

Crew::~Crew() {
    is_closing_ = true;
    wake_sleepers();
    for (std::thread& thread : threads_) thread.join();
}

void Crew::hire() {
    try {
        while (threads_.size() + 1 < size_) {
            threads_.emplace_back(&Crew::serve, this, static_cast<unsigned>(threads_.size() + 1));
        }
    } catch (const std::system_error&) {
        size_ = static_cast<unsigned>(threads_.size() + 1);  // the system allows no more
    }
}

void Crew::run(const Job& job) {
    hire();
    job_ = &job;
    has_failed_ = false;
    gate_ += (std::uint64_t{1} << job_shift) | is_open;
    wake_sleepers();

    attempt(job, 0);

    gate_ -= is_open;  // a thread that has not come by now is not waited for
    wait_until([&] { return gate_ % is_open == 0; });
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

void Crew::serve(unsigned worker) {
    for (std::uint64_t last_job = 0;;) {
        std::uint64_t gate = 0;
        wait_until([&] {
            gate = gate_;
            return is_closing_ || ((gate & is_open) != 0 && gate >> job_shift != last_job);
        });
        if (is_closing_) return;
        if (!gate_.compare_exchange_strong(gate, gate + 1)) continue;
        last_job = gate >> job_shift;
        attempt(*job_, worker);
        if (--gate_ % (2 * is_open) == 0) wake_sleepers();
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
