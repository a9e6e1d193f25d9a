// Numbers the nodes at one height of a tree.
//
// Neighbouring states share nearly all of their nodes, so a wide state costs little more than a
// narrow one (Laarman, van de Pol and Weber, 2011).
#pragma once
#include <array>
#include <atomic>
#include <bit>
#include <cstdint>
#include <deque>
#include <mutex>

#include "solver/level/tree_node.h"
#include "solver/level/vocabulary.h"
#include "solver/search/budget.h"
#include "solver/search/pages.h"
#include "solver/search/spin.h"

namespace interleave {

// Safe to use from all workers; only a new node takes a lock. Node 0 is all zeros, and so stands for a whole tree of
// zeros. The low bits of a number are its node's size.
class TreeNodes {
public:
    // A stored node.
    struct View {
        const Word* words;
        const NodeShape::Layout* layout;

        [[nodiscard]] std::uint32_t child(unsigned place) const { return layout->child(words, place); }
    };

    TreeNodes(unsigned children, Vocabulary& vocabulary, Budget& budget);

    [[nodiscard]] const NodeShape& shape() const { return shape_; }
    [[nodiscard]] View at(std::uint32_t id) const { return {words_of(id), &shape_.layout(id % TreeNode::sizes)}; }
    void copy(std::uint32_t id, TreeNode& node) const {
        const Word* const words = words_of(id);
        node.size = id % TreeNode::sizes;
        node.words[0] = words[0];
        for (unsigned index = 1; index < 1U << node.size; ++index) node.words[index] = words[index];
    }

    [[nodiscard]] static std::uint64_t hash_of(const TreeNode& node) {
        constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
        std::uint64_t hash = node.words[0] * golden_ratio;
        for (unsigned index = 1; index < 1U << node.size; ++index)
            hash = (std::rotl(hash, 31) + node.words[index]) * golden_ratio;
        return (hash ^ (hash >> 32)) * golden_ratio;
    }
    // The node must have been shrunk.
    [[nodiscard]] std::uint32_t id_of(const TreeNode& node, std::uint64_t hash) {
        if (node.size == 0 && node.words[0] == 0) return 0;
        const std::uint32_t id = find(table_of(hash), node, entry_hash(hash));
        return id != 0 ? id : add(node, hash);
    }
    // Fetches what id_of() will read first.
    [[gnu::always_inline]] void prefetch(std::uint64_t hash) const {
        const Table& table = table_of(hash);
        __builtin_prefetch(table.entries() + table.home(entry_hash(hash)));
    }

private:
    static constexpr unsigned shard_bits = 2;
    static constexpr std::uint32_t first_segment = 64;  // nodes; each further segment doubles the room

    // A hash above a number; 0 if it is empty.
    using Entry = std::atomic<std::uint64_t>;

    struct Table {
        Pages pages;
        std::size_t capacity = 0;

        [[nodiscard]] Entry* entries() const { return pages.as<Entry>(); }
        [[nodiscard]] std::size_t home(std::uint32_t hash) const {
            return static_cast<std::size_t>((std::uint64_t{hash} * capacity) >> 32);
        }
    };

    struct alignas(64) Shard {
        SpinLock lock;
        // A reader may still be in an old one. That stays mapped and reads as empty, which sends it to the lock.
        std::deque<Table> tables;
        std::size_t size = 0;
    };

    // The nodes of one size. None ever moves.
    struct Store {
        std::array<Pages, 32> segments;
        alignas(64) std::atomic<std::uint32_t> count = 0;
        std::atomic<std::uint32_t> room = 0;
    };

    [[nodiscard]] static std::uint32_t entry_hash(std::uint64_t hash) {
        return static_cast<std::uint32_t>(hash >> (32 - shard_bits));
    }
    [[nodiscard]] const Table& table_of(std::uint64_t hash) const {
        return *tables_[hash >> (64 - shard_bits)].load(std::memory_order_acquire);
    }
    [[nodiscard]] Word* words_of(std::uint32_t id) const {
        const unsigned size = id % TreeNode::sizes;
        const std::uint32_t place = (id / TreeNode::sizes) + first_segment;
        const int segment = 31 ^ std::countl_zero(place);
        return stores_[size].segments[segment].as<Word>() + (std::size_t{place ^ (1U << segment)} << size);
    }
    [[nodiscard]] bool is_stored_as(const TreeNode& node, std::uint32_t id) const {
        if (id % TreeNode::sizes != node.size) return false;
        const Word* const words = words_of(id);
        Word difference = words[0] ^ node.words[0];
        for (unsigned index = 1; index < 1U << node.size; ++index) difference |= words[index] ^ node.words[index];
        return difference == 0;
    }
    // 0 if it is not there.
    [[nodiscard]] std::uint32_t find(const Table& table, const TreeNode& node, std::uint32_t hash) const {
        for (std::size_t index = table.home(hash);; index = (index + 1) & (table.capacity - 1)) {
            const std::uint64_t entry = table.entries()[index].load(std::memory_order_acquire);
            const auto id = static_cast<std::uint32_t>(entry);
            if (id == 0 || (entry >> 32 == hash && is_stored_as(node, id))) return id;
        }
    }

    [[nodiscard]] std::uint32_t add(const TreeNode& node, std::uint64_t hash);
    static void list(const Table& table, std::uint64_t entry);
    void grow(std::size_t shard);
    [[nodiscard]] std::uint32_t store(const TreeNode& node);

    NodeShape shape_;
    Vocabulary* vocabulary_;
    std::array<std::atomic<const Table*>, 1U << shard_bits> tables_{};  // each shard's newest
    std::array<Store, TreeNode::sizes> stores_;
    std::array<Shard, 1U << shard_bits> shards_;

    std::mutex mutex_;  // guards the charge, and the making of room
    Charge charge_;
};

}  // namespace interleave
