#include "solver/heap/row_table.h"

#include <algorithm>

namespace interleave::heap {

RowTable::RowTable(Budget& budget)
    : directory_pages_((top_bit >> chunk_bits) * sizeof(std::uint32_t*)),
      directory_(directory_pages_.as<std::uint32_t*>()),
      charge_(budget) {
    grow_index();
}

void RowTable::Index::put(std::uint64_t entry) const {
    std::size_t place = home_of(static_cast<std::uint32_t>(entry >> 32));
    while (entries[place].load(std::memory_order_relaxed) != 0) place = after(place);
    entries[place].store(entry, std::memory_order_release);
}

RowId RowTable::add(Words words, std::uint32_t hash, Words tail) {
    const std::scoped_lock lock(mutex_);
    if (const RowId id = find(words, hash); id != 0) return id;
    if (count_ >= indexes_.back().size / 4 * 3) grow_index();
    const std::size_t size = 1 + words.size() + tail.size();
    if (next_ + size + slack > end_) add_block(size + slack);
    std::uint32_t* stored = directory_[next_ >> chunk_bits] + (next_ & chunk_mask);
    *stored = static_cast<std::uint32_t>(words.size());
    std::ranges::copy(tail, std::ranges::copy(words, stored + 1).out);
    const auto id = static_cast<RowId>(next_ + 1);
    next_ += size;
    ++count_;
    indexes_.back().put((std::uint64_t{hash} << 32) | id);
    return id;
}

// The old index is given back but stays mapped. A reader that is still in it finds nothing, and then takes the lock.
void RowTable::grow_index() {
    constexpr std::size_t first_size = 256;
    constexpr std::size_t entry_bytes = sizeof(std::uint64_t);
    const Index* old = indexes_.empty() ? nullptr : &indexes_.back();
    const std::size_t old_size = old == nullptr ? 0 : old->size;
    const std::size_t size = std::max(first_size, old_size + (old_size / 2));
    charge_.add((size - old_size) * entry_bytes);
    bytes_ = charge_.bytes();
    const Pages pages(size * entry_bytes);
    const Index& index = indexes_.emplace_back(Index{pages, pages.as<std::atomic<std::uint64_t>>(), size});
    for (std::size_t place = 0; place < old_size; ++place) {
        if (const std::uint64_t entry = old->entries[place].load(std::memory_order_relaxed)) index.put(entry);
    }
    index_.store(&index, std::memory_order_release);
    if (old != nullptr) old->pages.discard(0, old_size * entry_bytes);
}

void RowTable::add_block(std::size_t least_words) {
    constexpr std::size_t huge_page_words = std::size_t{1} << 19;
    const std::size_t wanted = std::max(least_words, std::min(end_, huge_page_words));
    const std::size_t words = (wanted + chunk_mask) & ~std::size_t{chunk_mask};
    if (end_ + words >= top_bit) throw LimitReached(Reason::memory);
    charge_.add(words * sizeof(std::uint32_t));
    bytes_ = charge_.bytes();
    auto* start = blocks_.emplace_back(words * sizeof(std::uint32_t)).as<std::uint32_t>();
    for (std::size_t offset = 0; offset < words; offset += chunk_mask + 1)
        directory_[(end_ + offset) >> chunk_bits] = start + offset;
    next_ = end_;
    end_ += words;
}

}  // namespace interleave::heap
