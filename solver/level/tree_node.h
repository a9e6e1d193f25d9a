// A node of the trees that wide states fold into: a few numbers, in as few words as hold them.
#pragma once
#include <array>
#include <cstdint>

#include "solver/search/state_space.h"

namespace interleave {

inline constexpr unsigned tree_arity_bits = 4;
inline constexpr unsigned tree_arity = 1U << tree_arity_bits;

// The numbers of its children, or in a leaf, of parts. A NodeShape says where each lies.
struct TreeNode {
    static constexpr unsigned sizes = 4;

    unsigned size = 0;  // it takes 2 to this power of the words; the others mean nothing
    std::array<Word, 1U << (sizes - 1)> words;
};

// Of the nodes with some number of children. Each child has an equal share of a node's bits.
class NodeShape {
public:
    struct Layout {
        Word mask = 0;    // of one child
        Word excess = 0;  // the bits of a word for which the next smaller size has no room
        std::array<std::uint8_t, tree_arity> word{};
        std::array<std::uint8_t, tree_arity> shift{};

        [[nodiscard]] std::uint32_t child(const Word* words, unsigned place) const {
            return static_cast<std::uint32_t>((words[word[place]] >> shift[place]) & mask);
        }
    };

    explicit NodeShape(unsigned children);

    [[nodiscard]] const Layout& layout(unsigned size) const { return layouts_[size]; }
    [[nodiscard]] std::uint32_t child(const TreeNode& node, unsigned place) const {
        return layouts_[node.size].child(node.words.data(), place);
    }

    void set(TreeNode& node, unsigned place, std::uint32_t id) const {
        while (id > layouts_[node.size].mask) resize(node, node.size + 1);
        const Layout& layout = layouts_[node.size];
        Word& word = node.words[layout.word[place]];
        word = (word & ~(layout.mask << layout.shift[place])) | (Word{id} << layout.shift[place]);
    }
    // To the least size that holds it, so that equal children make equal nodes.
    void shrink(TreeNode& node) const {
        for (; node.size > 0; resize(node, node.size - 1)) {
            Word bits = 0;
            for (unsigned index = 0; index < 1U << node.size; ++index) bits |= node.words[index];
            if ((bits & layouts_[node.size].excess) != 0) return;
        }
    }

private:
    void resize(TreeNode& node, unsigned size) const;

    unsigned children_;
    std::array<Layout, TreeNode::sizes> layouts_;
};

}  // namespace interleave
