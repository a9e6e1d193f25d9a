// The exact set of states seen so far. It grows by itself, and takes about six bytes a state.
#pragma once
#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/growth_plan.h"
#include "solver/search/pages.h"
#include "solver/search/table_shape.h"

namespace interleave {

class VisitedSet {
public:
    explicit VisitedSet(Budget& budget);

    // Adds the words, and appends to `fresh` those that were not there. Several workers may call
    // this at once if all say `together`.
    void insert(std::span<const Word> words, std::vector<Word>& fresh, bool together);

    // Makes room in an empty set for words that come in the order of for_each(), which would crowd a table
    // that grows as they come. `widest` has every bit that any of them has.
    void reserve(std::uint64_t states, Word widest) { grow(widest_ |= widest, false, states); }

    // The width of each layer in turn, from which it guesses how far to grow. No worker may insert meanwhile.
    void note_layer(std::uint64_t width) { growth_.note_layer(width); }

    [[nodiscard]] std::uint64_t size() const { return size_.load(std::memory_order_relaxed); }
    [[nodiscard]] Word widest() const { return widest_; }
    // No worker may insert meanwhile.
    void for_each(const std::function<void(Word)>& visit) const;

private:
    // Few enough that their probes stay in the first-level cache.
    static constexpr std::size_t words_at_once = 1024;

    void fetch_along_stride(Word word);
    template <bool together>
    void insert_some(std::span<const Word> words, std::vector<Word>& fresh, std::vector<Word>& homeless);

    // visited_growth.cpp
    void grow(Word widest, bool is_crowded, std::uint64_t least_states = 0);
    void move_region(unsigned region, const TableShape& shape, Bucket* buckets, std::vector<Word>& homeless) const;

    Budget* budget_;
    Charge charge_;
    TableShape shape_;
    Pages pages_;
    GrowthPlan growth_;
    std::uint64_t most_states_ = 0;  // before it grows
    Word last_lone_word_ = 0;
    std::atomic<std::uint64_t> size_ = 0;
    std::atomic<Word> widest_ = 0;
    std::shared_mutex resizing_;
    std::mutex turnstile_;  // keeps new inserts from starving a worker that waits to grow the table
};

}  // namespace interleave
