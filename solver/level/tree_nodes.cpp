#include "solver/level/tree_nodes.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace interleave {

HashedNode::HashedNode(const TreeNode& node) : children(node) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    std::uint64_t sum = 0;
    std::uint64_t factor = golden_ratio;
#pragma GCC unroll 16
    for (const std::uint32_t id : node) {
        sum += id * factor;
        factor = ((factor ^ (factor >> 31)) * golden_ratio) | 1;
    }
    hash = (sum ^ (sum >> 32)) * golden_ratio;
}

TreeNodes::TreeNodes(Vocabulary& vocabulary, Budget& budget)
    : vocabulary_(&vocabulary),
      directory_pages_(sizeof(TreeNode*) << (32 - chunk_bits)),
      directory_(directory_pages_.as<TreeNode*>()),
      charge_(budget) {
    directory_[0] = chunks_.emplace_back(sizeof(TreeNode) << chunk_bits).as<TreeNode>();
    charge_.add(sizeof(TreeNode) << chunk_bits);
    room_ = chunk_mask + 1;
}

void TreeNodes::prefetch(const HashedNode& node) const {
    const Shard& shard = shards_[shard_of(node)];
    const std::uintptr_t offset = home_of(entry_hash(node), shard.capacity) * sizeof(Entry);
    __builtin_prefetch(reinterpret_cast<const void*>(shard.address + offset));  // NOLINT(performance-no-int-to-ptr)
}

std::uint32_t TreeNodes::id_of(const HashedNode& node) {
    if (node.hash == 0 && node.children == TreeNode{}) return 0;
    const std::uint32_t hash = entry_hash(node);
    Shard& shard = shards_[shard_of(node)];
    const std::scoped_lock lock(shard.mutex);
    if (shard.size >= shard.capacity / 4 * 3) grow(shard);
    for (std::size_t index = home_of(hash, shard.capacity);; ++index) {
        Entry& entry = shard.entries.as<Entry>()[index & (shard.capacity - 1)];
        if (entry.id == 0) {
            entry = {hash, store(node.children)};
            ++shard.size;
            return entry.id;
        }
        if (entry.hash == hash && at(entry.id) == node.children) return entry.id;
    }
}

void TreeNodes::grow(Shard& shard) {
    constexpr std::size_t first_capacity = 256;
    const std::size_t capacity = std::max(first_capacity, 2 * shard.capacity);
    charge((capacity - shard.capacity) * sizeof(Entry));
    const Pages old = std::exchange(shard.entries, Pages(capacity * sizeof(Entry)));
    auto* const entries = shard.entries.as<Entry>();
    shard.address = reinterpret_cast<std::uintptr_t>(entries);
    for (const Entry& entry : std::span(old.as<Entry>(), shard.capacity.exchange(capacity))) {
        if (entry.id == 0) continue;
        std::size_t index = home_of(entry.hash, capacity);
        while (entries[index].id != 0) index = (index + 1) & (capacity - 1);
        entries[index] = entry;
    }
}

std::uint32_t TreeNodes::store(const TreeNode& node) {
    constexpr std::size_t chunk_bytes = sizeof(TreeNode) << chunk_bits;
    vocabulary_->grow();
    const std::uint64_t id = count_.fetch_add(1, std::memory_order_relaxed);
    if (id >= std::numeric_limits<std::uint32_t>::max()) throw LimitReached(Reason::memory);
    while (id >= room_.load(std::memory_order_acquire)) {
        const std::scoped_lock lock(mutex_);
        if (id < room_) break;
        charge_.add(chunk_bytes);
        directory_[room_ >> chunk_bits] = chunks_.emplace_back(chunk_bytes).as<TreeNode>();
        room_ += chunk_mask + 1;
    }
    directory_[id >> chunk_bits][id & chunk_mask] = node;
    return static_cast<std::uint32_t>(id);
}

void TreeNodes::charge(std::uint64_t bytes) {
    const std::scoped_lock lock(mutex_);
    charge_.add(bytes);
}

}  // namespace interleave
