// Numbers the nodes of the trees that wide states fold into.
//
// Neighbouring states share nearly all of their nodes, so a wide state costs little more than a
// narrow one (Laarman, van de Pol and Weber, 2011).
#pragma once
#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

#include "solver/level/vocabulary.h"
#include "solver/search/budget.h"
#include "solver/search/pages.h"

namespace interleave {

inline constexpr unsigned tree_arity_bits = 4;
inline constexpr unsigned tree_arity = 1U << tree_arity_bits;

// The numbers of its children, or in a leaf, of parts.
using TreeNode = std::array<std::uint32_t, tree_arity>;

struct HashedNode {
    explicit HashedNode(const TreeNode& node);

    TreeNode children;
    std::uint64_t hash = 0;
};

// Safe to use from all workers. Node 0 is all zeros, and so stands for a whole tree of zeros.
class TreeNodes {
public:
    TreeNodes(Vocabulary& vocabulary, Budget& budget);

    [[nodiscard]] const TreeNode& at(std::uint32_t id) const { return directory_[id >> chunk_bits][id & chunk_mask]; }
    [[nodiscard]] std::uint32_t id_of(const HashedNode& node);
    // Fetches what id_of() will read.
    void prefetch(const HashedNode& node) const;

private:
    static constexpr unsigned chunk_bits = 15;
    static constexpr std::uint32_t chunk_mask = (1U << chunk_bits) - 1;
    static constexpr unsigned shard_bits = 2;

    struct Entry {
        std::uint32_t hash;
        std::uint32_t id;  // 0 in an empty entry
    };

    struct alignas(64) Shard {
        std::mutex mutex;
        Pages entries;
        // These two are also read with no lock, for an address to fetch; a stale one does no harm.
        std::atomic<std::uintptr_t> address = 0;
        std::atomic<std::size_t> capacity = 0;
        std::size_t size = 0;
    };

    [[nodiscard]] static std::size_t shard_of(const HashedNode& node) { return node.hash >> (64 - shard_bits); }
    [[nodiscard]] static std::uint32_t entry_hash(const HashedNode& node) {
        return static_cast<std::uint32_t>(node.hash >> (32 - shard_bits));
    }
    [[nodiscard]] static std::size_t home_of(std::uint32_t hash, std::size_t capacity) {
        return static_cast<std::size_t>((std::uint64_t{hash} * capacity) >> 32);
    }

    void grow(Shard& shard);
    std::uint32_t store(const TreeNode& node);
    void charge(std::uint64_t bytes);

    std::array<Shard, 1U << shard_bits> shards_;
    Vocabulary* vocabulary_;
    Pages directory_pages_;
    TreeNode** directory_;  // chunks never move, so reading takes no lock
    std::atomic<std::uint64_t> count_ = 1;
    std::atomic<std::uint64_t> room_ = 0;

    std::mutex mutex_;  // guards the rest
    std::vector<Pages> chunks_;
    Charge charge_;
};

}  // namespace interleave
