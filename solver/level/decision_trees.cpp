#include "solver/level/decision_trees.h"

namespace interleave {

const DecisionTrees::Node& DecisionTrees::attach(Branch& root, std::span<const FieldPart> readings, Node end) {
    const FieldPart nothing{packer_->no_field(), 0};
    if (readings.empty()) readings = {&nothing, 1};
    make_room(branches_, readings.size(), charge_);
    Branch* branch = &root;
    for (std::size_t depth = 0;; ++depth) {
        const auto [field, id] = readings[depth];
        branch->field = field;
        Node& node = nodes_[add_child(*branch, id)];
        if (depth + 1 == readings.size()) {
            node = end;
            node.key = id | (end.count > end.flips.size() || !packer_->is_direct(field) ? Node::needs_care : 0);
            return node;
        }
        if (node.key == Node::empty) {
            node = {.key = id | Node::needs_care,
                    .count = Node::is_branch,
                    .detail = static_cast<std::uint32_t>(branches_.size())};
            branches_.emplace_back();
        }
        branch = &branches_[node.detail];
    }
}

void DecisionTrees::clear() {
    branches_.clear();
    nodes_.resize(1);
}

// The fast path finds only a child in its own place, so a small branch spreads out until this one is.
std::uint32_t DecisionTrees::add_child(Branch& branch, PartId id) {
    if (const std::uint32_t known = child_index(branch, id); nodes_[known].key != Node::empty) return known;
    const auto is_crowded = [&] {
        constexpr std::uint32_t small = 32;
        if (branch.first_child == 0) return true;
        const bool collides = nodes_[branch.first_child + (id & branch.child_mask)].key != Node::empty;
        return collides && branch.child_mask < small + (4 * branch.children);
    };
    while (is_crowded()) spread_children(branch);
    ++branch.children;
    return child_index(branch, id);
}

void DecisionTrees::spread_children(Branch& branch) {
    const Branch old = branch;
    const std::uint32_t count = old.first_child == 0 ? 1 : 2 * (old.child_mask + 1);
    make_room(nodes_, count, charge_);
    branch.first_child = static_cast<std::uint32_t>(nodes_.size());
    branch.child_mask = count - 1;
    nodes_.resize(nodes_.size() + count);
    for (std::uint32_t place = 0; place <= old.child_mask; ++place) {
        const Node& child = nodes_[old.first_child + place];
        if (child.key != Node::empty) nodes_[child_index(branch, child.key & ~Node::needs_care)] = child;
    }
}

}  // namespace interleave
