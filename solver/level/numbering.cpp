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

// A number's most significant byte is its last.
bool is_greater(std::span<const std::uint8_t> one, std::span<const std::uint8_t> other) {
    if (one.size() != other.size()) return one.size() > other.size();
    return std::lexicographical_compare(other.rbegin(), other.rend(), one.rbegin(), one.rend());
}

}  // namespace

std::uint32_t Numbering::id_of(std::span<const std::uint8_t> bytes, Vocabulary* vocabulary) {
    constexpr std::size_t most_unlisted = 32;
    const std::uint32_t hash = hash_of(bytes);
    const std::scoped_lock lock(mutex_);
    std::span<const std::uint8_t>& greatest = greatest_[(bytes.front() / 2) % greatest_.size()];
    const bool is_greatest = is_greater(bytes, greatest);
    if (!is_greatest || unlisted_.size() == most_unlisted) list_the_unlisted();
    if (const std::uint32_t id = is_greatest ? 0 : find(bytes, hash)) return id;

    if (count() >= table_.size() / 4 * 3) grow_table();
    if (vocabulary != nullptr) vocabulary->grow();
    const std::uint32_t id = store(bytes);
    unlisted_.push_back({hash, id});
    if (is_greatest) greatest = {bytes_of(id), bytes.size()};
    return id;
}

// 0 if the string is not in the table.
std::uint32_t Numbering::find(std::span<const std::uint8_t> bytes, std::uint32_t hash) const {
    for (std::size_t index = hash;; ++index) {
        const Entry& entry = table_[index & (table_.size() - 1)];
        if (entry.id == 0) return 0;
        // A shorter string differs before it ends, and std::mismatch reads no further.
        if (entry.hash == hash && std::mismatch(bytes.begin(), bytes.end(), bytes_of(entry.id)).first == bytes.end())
            return entry.id;
    }
}

void Numbering::list_the_unlisted() {
    for (const Entry& entry : unlisted_) __builtin_prefetch(&table_[entry.hash & (table_.size() - 1)]);
    for (const Entry& entry : unlisted_) list(entry);
    unlisted_.clear();
}

void Numbering::list(Entry entry) {
    std::size_t index = entry.hash & (table_.size() - 1);
    while (table_[index].id != 0) index = (index + 1) & (table_.size() - 1);
    table_[index] = entry;
}

void Numbering::grow_table() {
    const std::size_t size = std::max<std::size_t>(4, 2 * table_.size());
    charge_.add((size - table_.size()) * sizeof(Entry));
    std::vector<Entry> larger = on_huge_pages<Entry>(size);
    larger.resize(size);
    for (const Entry& entry : std::exchange(table_, std::move(larger))) {
        if (entry.id != 0) list(entry);
    }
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
