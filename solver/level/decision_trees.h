// Trees that branch on the parts of a packed state, and end in what a move table has learned.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/level/cache_room.h"
#include "solver/level/packing.h"

namespace interleave {

class DecisionTrees {
public:
    // Children are found by their part's number, modulo their count. Numbers are dense, so few collide.
    struct Branch {
        std::uint32_t first_child = 0;  // node 0 is always empty
        std::uint32_t child_mask = 0;
        Field field = 0;
        std::uint32_t children = 0;
    };

    struct Node {
        static constexpr std::uint32_t empty = 0xFFFFFFFF;
        static constexpr std::uint32_t needs_care = 0x80000000;  // in `key`, so that the fast path misses it
        // In `count`:
        static constexpr std::uint32_t is_branch = 0xFFFFFFFF;
        static constexpr std::uint32_t is_split = 0xFFFFFFFE;
        static constexpr std::uint32_t see_leaf = 0xFFFFFFFD;

        std::array<Word, 2> flips{};  // the bits that each move changes
        std::uint32_t key = empty;
        std::uint32_t tally = 0;
        std::uint32_t count = 0;   // of flips
        std::uint32_t detail = 0;  // its branch, its split or its leaf
    };

    // The packer must outlive it.
    DecisionTrees(const Packer& packer, Budget& budget) : packer_(&packer), charge_(budget), nodes_(1) {}

    // Null if the tree has no end for this state yet. Nodes move in attach().
    [[nodiscard]] const Node* find(const Branch& root, Word state) const {
        for (const Branch* branch = &root; branch->children != 0;) {
            const Node& node = nodes_[child_index(*branch, packer_->get(state, branch->field))];
            if (node.key == Node::empty) break;
            if (node.count != Node::is_branch) return &node;
            branch = &branches_[node.detail];
        }
        return nullptr;
    }
    // The root lies outside the trees.
    const Node& attach(Branch& root, std::span<const FieldPart> readings, Node end);
    // Every root must be emptied too.
    void clear();

    [[nodiscard]] const Node* nodes() const { return nodes_.data(); }
    [[nodiscard]] std::size_t bytes() const {
        return (nodes_.size() * sizeof(Node)) + (branches_.size() * sizeof(Branch));
    }

private:
    // Where the child is, or would go.
    [[nodiscard]] std::uint32_t child_index(const Branch& branch, PartId id) const {
        for (std::uint32_t place = id;; ++place) {
            const std::uint32_t index = branch.first_child + (place & branch.child_mask);
            const std::uint32_t key = nodes_[index].key;
            if ((key & ~Node::needs_care) == id || key == Node::empty) return index;
            if (place - id == branch.child_mask) return 0;
        }
    }
    [[nodiscard]] std::uint32_t add_child(Branch& branch, PartId id);
    void spread_children(Branch& branch);

    const Packer* packer_;
    Charge charge_;
    std::vector<Branch> branches_;
    std::vector<Node> nodes_;
};

}  // namespace interleave
