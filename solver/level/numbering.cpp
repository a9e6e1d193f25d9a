#include "solver/level/numbering.h"

#include <algorithm>
#include <utility>

#include "solver/search/pages.h"

namespace interleave {
namespace {

std::uint32_t hash_of(std::span<const std::uint8_t> bytes) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(text));
}

std::uint8_t tag_of(std::uint32_t hash) {
    return std::max<std::uint8_t>(hash >> 24, 1);
}

}  // namespace

std::uint32_t Numbering::id_of(std::span<const std::uint8_t> bytes, Vocabulary* vocabulary) {
    const std::uint32_t hash = hash_of(bytes);
    const std::scoped_lock lock(mutex_);
    if (unwritten_place_ != nullptr) *std::exchange(unwritten_place_, nullptr) = unwritten_;
    if (count() >= table_.size() / 4 * 3) grow_table();
    const std::size_t mask = table_.size() - 1;
    std::size_t index = hash & mask;
    __builtin_prefetch(&table_[index]);
    for (; tags_[index] != 0; index = (index + 1) & mask) {
        if (tags_[index] != tag_of(hash) || table_[index].hash != hash) continue;
        // A shorter string differs before it ends, and std::mismatch reads no further.
        const std::uint32_t id = table_[index].id;
        if (std::mismatch(bytes.begin(), bytes.end(), bytes_of(id)).first == bytes.end()) return id;
    }
    if (vocabulary != nullptr) vocabulary->grow();
    unwritten_ = {hash, store(bytes)};
    unwritten_place_ = &table_[index];
    __builtin_prefetch(unwritten_place_);
    tags_[index] = tag_of(hash);
    return unwritten_.id;
}

void Numbering::grow_table() {
    const std::size_t size = std::max<std::size_t>(4, 2 * table_.size());
    charge_.add((size - table_.size()) * (sizeof(Entry) + 1));
    std::vector<Entry> larger = on_huge_pages<Entry>(size);
    std::vector<std::uint8_t> tags = on_huge_pages<std::uint8_t>(size);
    larger.resize(size);
    tags.resize(size);
    for (const Entry& entry : table_) {
        if (entry.id == 0) continue;
        std::size_t index = entry.hash & (size - 1);
        while (tags[index] != 0) index = (index + 1) & (size - 1);
        larger[index] = entry;
        tags[index] = tag_of(entry.hash);
    }
    table_ = std::move(larger);
    tags_ = std::move(tags);
}

std::uint32_t Numbering::store(std::span<const std::uint8_t> bytes) {
    constexpr std::uint32_t most_ids = (1U << 31) - 2;
    constexpr std::size_t largest_chunk = 1 << 20;
    const std::uint32_t id = count() + 1;
    if (id > most_ids) throw LimitReached(Reason::memory);
    if (room_.size() < bytes.size()) {
        const std::size_t size = std::max(bytes.size(), std::min<std::size_t>(largest_chunk, 4 * bytes.size() * id));
        charge_.add(size);
        room_ = {chunks_.emplace_back(std::make_unique_for_overwrite<std::uint8_t[]>(size)).get(), size};
    }
    if (std::has_single_bit(id)) {
        charge_.add(id * sizeof(std::uint8_t*));
        segments_[std::countr_zero(id)] = std::make_unique_for_overwrite<const std::uint8_t*[]>(id);
    }
    std::ranges::copy(bytes, room_.begin());
    start_of(id) = room_.data();
    room_ = room_.subspan(bytes.size());
    count_.store(id, std::memory_order_relaxed);
    return id;
}

}  // namespace interleave
