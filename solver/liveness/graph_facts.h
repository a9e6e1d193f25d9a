// What the liveness analyses ask of each state and label, in flat tables.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "solver/liveness/thread_graph.h"
#include "src/machine/fairness.h"

namespace interleave {

class Labels {
public:
    // The graph must outlive it.
    explicit Labels(const ThreadGraph& threads);

    [[nodiscard]] const LabelFacts& operator[](std::uint32_t label) const { return facts_[label]; }
    [[nodiscard]] std::span<const LabelFacts> all() const { return facts_; }

    [[nodiscard]] bool has_stale() const { return has_stale_; }
    [[nodiscard]] std::span<const Location> stale_at(std::uint32_t label) const { return threads_->stale_at(label); }
    [[nodiscard]] std::span<const Location> renewed(std::uint32_t label) const { return threads_->renewed(label); }
    void show(std::uint32_t label, StaleRecord& record) const { record.see(stale_at(label), renewed(label)); }

private:
    const ThreadGraph* threads_;
    std::vector<LabelFacts> facts_;
    bool has_stale_ = false;
};

// Each thread's standing in each expanded state, in a byte.
class Standings {
public:
    Standings(const ThreadGraph& threads, Budget& budget);

    [[nodiscard]] Standing at(StateIndex state, int thread) const {
        const unsigned bits = bytes_[(std::size_t{state} * threads_) + thread];
        return {.has_step = (bits & has_step) != 0,
                .has_timed_wait = (bits & has_timed_wait) != 0,
                .has_pending_write = (bits & has_pending_write) != 0,
                .is_owed_progress = (bits & is_owed_progress) != 0,
                .at_noncritical_section = (bits & at_noncritical_section) != 0};
    }

private:
    static constexpr unsigned has_step = 1;
    static constexpr unsigned has_timed_wait = 2;
    static constexpr unsigned has_pending_write = 4;
    static constexpr unsigned is_owed_progress = 8;
    static constexpr unsigned at_noncritical_section = 16;

    [[nodiscard]] static std::uint8_t packed(const Standing& standing);

    std::size_t threads_;
    Charge charge_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace interleave
