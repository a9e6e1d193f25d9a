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
    void hire();
    void serve(unsigned worker, std::uint64_t jobs_seen);
    void attempt(const Job& job, unsigned worker);

    unsigned size_;
    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable changed_;
    const Job* job_ = nullptr;
    std::uint64_t jobs_ = 0;
    unsigned working_ = 0;
    bool is_closing_ = false;
    std::exception_ptr failure_;
    std::atomic<bool> has_failed_ = false;
};

}  // namespace interleave
