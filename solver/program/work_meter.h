// Counts a search's work, in a unit that is the same on every run, and keeps it to an allowance.
#pragma once
#include <atomic>
#include <cstdint>
#include <exception>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>
#include <utility>

#include "src/runtime/move.h"

namespace interleave::program {

// Roughly the time that making a state takes.
[[nodiscard]] inline std::uint64_t work_of(runtime::StateView state) {
    constexpr std::uint64_t of_the_step = 40;
    return of_the_step + state.size();
}

class WorkSpent : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a search has done its share of work"; }
};

class WorkMeter {
public:
    // Gives a higher allowance, or nothing to end the search.
    using More = std::function<std::optional<std::uint64_t>()>;

    // Only while no worker runs.
    void allow(std::uint64_t most, More more) {
        most_ = most;
        more_ = std::move(more);
    }
    [[nodiscard]] std::uint64_t work() const { return work_.load(std::memory_order_relaxed); }

    // Throws WorkSpent. While one worker asks for more, the others go on.
    void add(std::uint64_t work) {
        if ((work_ += work) <= most_) return;
        const std::unique_lock lock(asking_, std::try_to_lock);
        if (!lock || work_ <= most_) return;
        More more = std::exchange(more_, {});
        const std::optional<std::uint64_t> most = more ? more() : std::nullopt;
        if (!most) throw WorkSpent();
        allow(*most, std::move(more));
    }

private:
    std::atomic<std::uint64_t> work_ = 0;
    std::atomic<std::uint64_t> most_ = std::numeric_limits<std::uint64_t>::max();
    std::mutex asking_;
    More more_;
};

}  // namespace interleave::program
