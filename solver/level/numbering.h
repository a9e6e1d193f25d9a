// Numbers strings of bytes from 1, in the order in which they are first seen.
#pragma once
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "solver/level/vocabulary.h"
#include "solver/search/budget.h"

namespace interleave {

// Safe to use from all workers. No string may begin with another.
class Numbering {
public:
    explicit Numbering(Budget& budget) : charge_(budget) { charge_.add(sizeof(Numbering)); }

    // A new number grows the vocabulary, if there is one.
    [[nodiscard]] std::uint32_t id_of(std::span<const std::uint8_t> bytes, Vocabulary* vocabulary);
    // Nothing that is stored ever moves, so this takes no lock.
    [[nodiscard]] const std::uint8_t* bytes_of(std::uint32_t id) const { return start_of(id); }
    [[nodiscard]] std::uint32_t count() const { return count_.load(std::memory_order_relaxed); }

private:
    struct Entry {
        std::uint32_t hash = 0;
        std::uint32_t id = 0;  // 0 in an empty entry
    };

    // Segment n has the ids of n + 1 bits.
    [[nodiscard]] const std::uint8_t*& start_of(std::uint32_t id) const {
        const int segment = static_cast<int>(std::bit_width(id)) - 1;
        return segments_[segment][id ^ (1U << segment)];
    }
    [[nodiscard]] std::uint32_t find(std::span<const std::uint8_t> bytes, std::uint32_t hash) const;
    void list_the_unlisted();
    void list(Entry entry);
    void grow_table();
    [[nodiscard]] std::uint32_t store(std::span<const std::uint8_t> bytes);

    std::array<std::unique_ptr<const std::uint8_t*[]>, 31> segments_;
    std::atomic<std::uint32_t> count_ = 0;

    std::mutex mutex_;  // guards the rest
    std::vector<Entry> table_;
    // Where a level counts, most strings are greater than all before them that begin alike. So they are known to be
    // new with no look at the table, and join it several at a time, which shares the wait for memory.
    std::array<std::span<const std::uint8_t>, 16> greatest_;
    std::vector<Entry> unlisted_;
    std::vector<std::unique_ptr<std::uint8_t[]>> chunks_;
    std::span<std::uint8_t> room_;  // in the last chunk
    Charge charge_;
};

}  // namespace interleave
