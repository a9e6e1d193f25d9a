#include "solver/program/row_store.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace interleave::program {
namespace {

constexpr unsigned bits_in_a_byte = 7;
constexpr std::uint32_t more_follows = 1U << bits_in_a_byte;
constexpr std::size_t most_bytes_of_a_word = 5;

}  // namespace

void PackedRow::assign(std::span<const std::uint32_t> words) {
    buffer_.resize(std::max(buffer_.size(), words.size() * most_bytes_of_a_word));
    char* out = buffer_.data();
    const std::uint32_t* const end = words.data() + words.size();
    for (const std::uint32_t* next = words.data(); next != end; ++next) {
        std::uint32_t word = *next;
        for (; word >= more_follows; word >>= bits_in_a_byte) *out++ = static_cast<char>(word | more_follows);
        *out++ = static_cast<char>(word);
    }
    size_ = static_cast<std::size_t>(out - buffer_.data());
    hash_ = static_cast<std::uint32_t>(std::hash<std::string_view>{}(bytes()));
}

void unpack(std::string_view bytes, Row& row) {
    row.resize(bytes.size());
    std::uint32_t* out = row.data();
    std::uint32_t word = 0;
    unsigned shift = 0;
    for (const char each : bytes) {
        const std::uint32_t byte = static_cast<unsigned char>(each);
        word |= (byte & (more_follows - 1)) << shift;
        shift += bits_in_a_byte;
        if (byte >= more_follows) continue;
        *out++ = word;
        word = shift = 0;
    }
    row.resize(static_cast<std::size_t>(out - row.data()));
}

std::uint32_t RowStore::insert(std::span<const std::uint32_t> words) {
    scratch_.assign(words);
    return insert(scratch_);
}

std::uint32_t RowStore::insert(const PackedRow& row) {
    if (rows_.size() * 2 >= table_.size()) grow_table();
    const std::size_t mask = table_.size() - 1;
    std::size_t index = row.hash() & mask;
    for (; table_[index].number_after != 0; index = (index + 1) & mask) {
        const Entry& entry = table_[index];
        if (entry.hash == row.hash() && rows_[entry.number_after - 1] == row.bytes()) return entry.number_after - 1;
    }
    if (size() == std::numeric_limits<std::int32_t>::max()) throw LimitReached(Reason::memory);
    rows_.push_back(keep(row.bytes()));
    table_[index] = {row.hash(), size()};
    return size() - 1;
}

// The rows that the larger table has room for are charged with it.
void RowStore::grow_table() {
    constexpr std::size_t first_size = 64;
    const std::size_t count = std::max(first_size, table_.size() * 2);
    charge_.add((count - table_.size()) * (sizeof(Entry) + (sizeof(std::string_view) / 2)));
    const std::vector<Entry> old = std::exchange(table_, std::vector<Entry>(count));
    for (const Entry& entry : old) {
        if (entry.number_after == 0) continue;
        std::size_t index = entry.hash & (count - 1);
        while (table_[index].number_after != 0) index = (index + 1) & (count - 1);
        table_[index] = entry;
    }
}

std::string_view RowStore::keep(std::string_view bytes) {
    constexpr std::size_t first_chunk = 1 << 10;
    constexpr std::size_t most_doublings = 10;
    if (chunks_.empty() || chunks_.back().capacity() - chunks_.back().size() < bytes.size()) {
        const std::size_t capacity = std::max(bytes.size(), first_chunk << std::min(chunks_.size(), most_doublings));
        charge_.add(capacity);
        chunks_.emplace_back().reserve(capacity);
    }
    std::vector<char>& chunk = chunks_.back();
    chunk.insert(chunk.end(), bytes.begin(), bytes.end());
    return {chunk.data() + chunk.size() - bytes.size(), bytes.size()};
}

}  // namespace interleave::program
