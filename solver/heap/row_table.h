// Keeps rows of words, each once, for all workers. Reading takes no lock.
#pragma once
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <deque>
#include <mutex>
#include <span>
#include <vector>

#include "solver/search/budget.h"
#include "solver/search/pages.h"

namespace interleave::heap {

using Words = std::span<const std::uint32_t>;

// Where a row lies. It is never 0, is below `top_bit`, and differs from run to run.
using RowId = std::uint32_t;
inline constexpr std::uint32_t top_bit = 1U << 31;

[[nodiscard]] inline std::uint32_t hash_of(Words words) {
    constexpr std::uint64_t factor = 0x9E37'79B9'7F4A'7C15;
    std::uint64_t hash = words.size() % 2 == 0 ? words.size() : (std::uint64_t{words.back()} << 8) + words.size();
    for (std::size_t index = 0; index + 1 < words.size(); index += 2) {
        std::uint64_t pair = 0;
        std::memcpy(&pair, &words[index], sizeof(pair));
        hash = (hash ^ (hash >> 29)) * factor + pair;
    }
    hash *= factor;
    return static_cast<std::uint32_t>(((hash ^ (hash >> 32)) * factor) >> 32);
}

// Rows are short, so a loop beats a call of memcmp.
[[nodiscard, gnu::always_inline]] inline bool is_row(const std::uint32_t* stored, Words words) {
    if (stored[-1] != words.size()) return false;
    std::uint32_t difference = 0;
    for (std::size_t index = 0; index < words.size(); ++index) difference |= stored[index] ^ words[index];
    return difference == 0;
}

class RowTable {
public:
    // So many words may be read past the end of any row.
    static constexpr std::size_t slack = 16;

    explicit RowTable(Budget& budget);

    // The row's size lies just before it, and its tail just after.
    [[nodiscard]] const std::uint32_t* at(RowId id) const { return directory_[id >> chunk_bits] + (id & chunk_mask); }
    [[nodiscard]] Words row(RowId id) const { return {at(id), at(id)[-1]}; }

    // 0 if it is not there, or has only just been added.
    [[nodiscard, gnu::always_inline]] RowId find(Words words, std::uint32_t hash) const {
        const Index& index = *index_.load(std::memory_order_acquire);
        for (std::size_t place = index.home_of(hash);; place = index.after(place)) {
            const std::uint64_t entry = index.entries[place].load(std::memory_order_acquire);
            const auto id = static_cast<RowId>(entry);
            if (id == 0 || (entry >> 32 == hash && is_row(at(id), words))) return id;
        }
    }
    // These throw LimitReached. A row that is there already keeps the tail that it has.
    [[gnu::always_inline]] RowId insert(Words words, std::uint32_t hash, Words tail = {}) {
        const RowId id = find(words, hash);
        return id != 0 ? id : add(words, hash, tail);
    }
    RowId insert(Words words) { return insert(words, hash_of(words)); }

    // Fetches what a look-up reads first, and then, once that has come, what it reads next.
    [[gnu::always_inline]] void prefetch_entry(std::uint32_t hash) const { __builtin_prefetch(&home_entry(hash)); }
    [[gnu::always_inline]] void prefetch_row(std::uint32_t hash) const {
        const auto id = static_cast<RowId>(home_entry(hash).load(std::memory_order_acquire));
        if (id != 0) __builtin_prefetch(at(id));
    }

    [[nodiscard]] std::uint64_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

private:
    static constexpr unsigned chunk_bits = 14;
    static constexpr std::uint32_t chunk_mask = (1U << chunk_bits) - 1;

    // An entry is a hash and an id.
    struct Index {
        Pages pages;
        std::atomic<std::uint64_t>* entries = nullptr;
        std::size_t size = 0;

        [[nodiscard]] std::size_t home_of(std::uint32_t hash) const { return (std::uint64_t{hash} * size) >> 32; }
        [[nodiscard]] std::size_t after(std::size_t place) const { return place + 1 == size ? 0 : place + 1; }
        void put(std::uint64_t entry) const;
    };

    [[nodiscard]] const std::atomic<std::uint64_t>& home_entry(std::uint32_t hash) const {
        const Index& index = *index_.load(std::memory_order_acquire);
        return index.entries[index.home_of(hash)];
    }
    RowId add(Words words, std::uint32_t hash, Words tail);
    void grow_index();
    void add_block(std::size_t least_words);

    Pages directory_pages_;
    std::uint32_t** directory_;  // by chunk
    std::atomic<const Index*> index_ = nullptr;

    alignas(64) std::mutex mutex_;  // guards the rest
    Charge charge_;
    std::atomic<std::uint64_t> bytes_ = 0;
    std::deque<Index> indexes_;  // a reader may still be in an old one
    std::vector<Pages> blocks_;
    std::size_t count_ = 0;
    std::size_t next_ = 0;  // in words
    std::size_t end_ = 0;
};

}  // namespace interleave::heap
