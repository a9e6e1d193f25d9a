#include "solver/level/tree_nodes.h"

#include <algorithm>
#include <span>

namespace interleave {

TreeNodes::TreeNodes(unsigned children, Vocabulary& vocabulary, Budget& budget)
    : shape_(children), vocabulary_(&vocabulary), charge_(budget) {
    charge_.add(sizeof(TreeNodes));
    for (std::size_t shard = 0; shard < shards_.size(); ++shard) grow(shard);
    stores_[0].segments[std::countr_zero(first_segment)] = Pages(first_segment * sizeof(Word));
    stores_[0].count = 1;
    stores_[0].room = first_segment;
}

std::uint32_t TreeNodes::add(const TreeNode& node, std::uint64_t hash) {
    const std::size_t index = hash >> (64 - shard_bits);
    Shard& shard = shards_[index];
    const std::scoped_lock lock(shard.lock);
    // A small table is looked up far more often than it is added to, and room saves it a second probe.
    constexpr std::size_t small = 1 << 14;
    if (const std::size_t capacity = table_of(hash).capacity; shard.size >= capacity / 4 * (capacity < small ? 1 : 3))
        grow(index);
    const Table& table = table_of(hash);
    if (const std::uint32_t known = find(table, node, entry_hash(hash))) return known;
    const std::uint32_t id = store(node);
    list(table, (std::uint64_t{entry_hash(hash)} << 32) | id);
    ++shard.size;
    return id;
}

void TreeNodes::list(const Table& table, std::uint64_t entry) {
    std::size_t index = table.home(static_cast<std::uint32_t>(entry >> 32));
    while (table.entries()[index].load(std::memory_order_relaxed) != 0) index = (index + 1) & (table.capacity - 1);
    table.entries()[index].store(entry, std::memory_order_release);
}

void TreeNodes::grow(std::size_t shard) {
    constexpr std::size_t first_capacity = 64;
    const Table* const old = tables_[shard];
    const std::size_t old_capacity = old == nullptr ? 0 : old->capacity;
    const std::size_t capacity = std::max(first_capacity, 2 * old_capacity);
    {
        const std::scoped_lock lock(mutex_);
        charge_.add((capacity - old_capacity) * sizeof(Entry));
    }
    const Table& table = shards_[shard].tables.emplace_back(Table{Pages(capacity * sizeof(Entry)), capacity});
    for (std::size_t index = 0; index < old_capacity; ++index) {
        if (const std::uint64_t entry = old->entries()[index].load(std::memory_order_relaxed)) list(table, entry);
    }
    tables_[shard].store(&table, std::memory_order_release);
    if (old != nullptr) old->pages.discard(0, old_capacity * sizeof(Entry));
}

std::uint32_t TreeNodes::store(const TreeNode& node) {
    constexpr std::uint32_t most_nodes = (1U << 30) - first_segment;
    constexpr std::size_t most_charged_at_once = std::size_t{2} << 20;
    vocabulary_->grow();
    Store& store = stores_[node.size];
    const std::uint32_t index = store.count.fetch_add(1, std::memory_order_relaxed);
    if (index >= most_nodes) throw LimitReached(Reason::memory);
    while (index >= store.room.load(std::memory_order_acquire)) {
        const std::scoped_lock lock(mutex_);
        if (index < store.room) break;
        // A large segment takes memory only as it is filled.
        const std::size_t node_bytes = sizeof(Word) << node.size;
        const std::uint32_t place = store.room + first_segment;
        const std::size_t more = std::min<std::size_t>(place, most_charged_at_once / node_bytes);
        charge_.add(more * node_bytes);
        if (std::has_single_bit(place)) store.segments[std::countr_zero(place)] = Pages(place * node_bytes);
        store.room += static_cast<std::uint32_t>(more);
    }
    const std::uint32_t id = (index * TreeNode::sizes) + node.size;
    Word* const words = words_of(id);
    for (unsigned word = 0; word < 1U << node.size; ++word) words[word] = node.words[word];
    return id;
}

}  // namespace interleave
