#include "solver/level/tree_node.h"

#include <algorithm>

namespace interleave {

NodeShape::NodeShape(unsigned children) : children_(children) {
    for (unsigned size = 0; size < TreeNode::sizes; ++size) {
        const unsigned in_a_word = (children + (1U << size) - 1) >> size;
        const unsigned width = std::min(32U, 64 / in_a_word);
        Layout& layout = layouts_[size];
        layout.mask = (Word{1} << width) - 1;
        for (unsigned place = 0; place < children; ++place) {
            layout.word[place] = static_cast<std::uint8_t>(place / in_a_word);
            layout.shift[place] = static_cast<std::uint8_t>(place % in_a_word * width);
            if (size > 0) layout.excess |= (layout.mask ^ layouts_[size - 1].mask) << layout.shift[place];
        }
    }
}

void NodeShape::resize(TreeNode& node, unsigned size) const {
    TreeNode resized{size, {}};
    const Layout& layout = layouts_[size];
    for (unsigned place = 0; place < children_; ++place)
        resized.words[layout.word[place]] |= Word{child(node, place)} << layout.shift[place];
    node = resized;
}

}  // namespace interleave
