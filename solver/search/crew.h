// Runs one job on several threads at once.
#pragma once
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace interleave {

// Threads start at the first job that needs them, so a small search starts none.
class Crew {
public:
    using Job = std::function<void(unsigned worker)>;

    explicit Crew(unsigned size) : size_(size) {}
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    [[nodiscard]] unsigned size() const { return size_; }

    // The caller is worker 0. Fewer than size() workers may come, so they must share the work out
    // as they go. When all have returned, throws what the first of them threw.
    void run(const Job& job);
    // Calls `job(worker, item)` once for each item below `count`; on the caller alone unless `together`.
    void share(std::size_t count, bool together, const std::function<void(unsigned, std::size_t)>& job);
    // A worker has thrown, so the others should return.
    [[nodiscard]] bool has_failed() const { return has_failed_.load(std::memory_order_relaxed); }

private:
    // The gate has the job's number, whether it still takes workers, and how many are at it.
    static constexpr std::uint64_t is_open = std::uint64_t{1} << 31;
    static constexpr unsigned job_shift = 32;

    void hire();
    void serve(unsigned worker);
    void attempt(const Job& job, unsigned worker);
    // Jobs may come a few microseconds apart, so this spins before it sleeps.
    template <class Test>
    void wait_until(const Test& is_ready);
    void wake_sleepers();

    unsigned size_;
    std::vector<std::thread> threads_;
    const Job* job_ = nullptr;
    std::atomic<std::uint64_t> gate_ = 0;
    std::atomic<bool> is_closing_ = false;
    std::atomic<bool> has_failed_ = false;
    std::atomic<unsigned> sleepers_ = 0;
    std::mutex mutex_;  // guards falling asleep, and the failure
    std::condition_variable changed_;
    std::exception_ptr failure_;
};

}  // namespace interleave
