// Gives threads numbers that last, although a move may change their places in the state.
#pragma once
#include <cstdint>
#include <deque>
#include <mutex>
#include <vector>

#include "solver/program/program_space.h"

namespace interleave::program {

// A state is the program's own and a number for each place. A new thread takes the lowest that is free, from 1. An
// edge's actor is such a number, or 0 for a thread that is not tracked.
class TrackedSpace final : public StateSpace {
public:
    enum class Tracks : std::uint8_t { owed_threads, all_threads };

    struct TrackedLabel {
        std::uint32_t inner = 0;
        int thread = 0;
    };

    // The space and the budget must outlive it.
    TrackedSpace(ProgramSpace& inner, Tracks tracks, Budget& budget);

    [[nodiscard]] Word first() override { return 0; }
    [[nodiscard]] std::unique_ptr<Expander> expander() override;

    [[nodiscard]] const ProgramSpace& inner() const { return *inner_; }
    [[nodiscard]] Word inner_word(Word word) const;
    // By place, in a state that has been expanded.
    [[nodiscard]] Row numbers(Word word) const;

    // The rest are for when no worker runs.
    [[nodiscard]] int thread_count() const { return thread_count_; }
    [[nodiscard]] std::uint32_t label_count() const { return static_cast<std::uint32_t>(labels_.size()); }
    [[nodiscard]] TrackedLabel label(std::uint32_t label) const { return labels_[label]; }

private:
    class TrackingExpander;

    // The numbers of the threads that had one on the way in, and then the halves of the inner word.
    [[nodiscard]] Row row_of(Word word) const;
    void track(const Row& numbers, std::vector<Edge>& edges);

    ProgramSpace* inner_;
    Tracks tracks_;
    mutable std::mutex mutex_;
    RowStore states_;
    RowStore label_keys_;
    std::deque<TrackedLabel> labels_;
    Row next_;
    int thread_count_ = 1;
};

}  // namespace interleave::program
