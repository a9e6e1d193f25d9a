// Numbers rows of words, of any length, and keeps each once.
#pragma once
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "solver/search/budget.h"

namespace interleave::program {

using Row = std::vector<std::uint32_t>;

// A row in seven bits to the byte, as most words are small. Packing needs no lock.
class PackedRow {
public:
    void assign(std::span<const std::uint32_t> words);
    [[nodiscard]] std::string_view bytes() const { return {buffer_.data(), size_}; }
    [[nodiscard]] std::uint32_t hash() const { return hash_; }

private:
    std::vector<char> buffer_;
    std::size_t size_ = 0;
    std::uint32_t hash_ = 0;
};

void unpack(std::string_view bytes, Row& row);

// Rows are numbered from 0, and compared exactly. For one worker at a time.
class RowStore {
public:
    explicit RowStore(Budget& budget) : charge_(budget) {}

    // These throw LimitReached, and then add nothing.
    std::uint32_t insert(const PackedRow& row);
    std::uint32_t insert(std::span<const std::uint32_t> words);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(rows_.size()); }
    // Lives as long as the store.
    [[nodiscard]] std::string_view bytes(std::uint32_t number) const { return rows_[number]; }

private:
    struct Entry {
        std::uint32_t hash = 0;
        std::uint32_t number_after = 0;  // 0 in an empty entry
    };

    void grow_table();
    [[nodiscard]] std::string_view keep(std::string_view bytes);

    Charge charge_;
    std::vector<Entry> table_;
    std::deque<std::string_view> rows_;
    std::vector<std::vector<char>> chunks_;
    PackedRow scratch_;
};

}  // namespace interleave::program
