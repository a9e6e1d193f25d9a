#include "solver/level/move_table.h"

namespace interleave {
namespace {

// A level whose steps seldom repeat would otherwise fill memory with answers that are never asked for again.
std::uint64_t table_limit(const Budget& budget) {
    constexpr std::uint64_t least = std::uint64_t{256} << 10;
    constexpr std::uint64_t most = std::uint64_t{256} << 20;
    return std::clamp(budget.max_bytes() / 16 / budget.workers(), least, most);
}

}  // namespace

MoveTable::MoveTable(LevelSpace& space)
    : space_(&space),
      thread_count_(space.machine().thread_count()),
      packer_(space.packing()),
      charge_(space.budget()),
      most_bytes_(table_limit(space.budget())),
      roots_(thread_count_ + 1),
      nodes_(1) {}

void MoveTable::prepare() {
    packer_.catch_up();
    if (!is_full()) return;
    roots_ = decltype(roots_)(roots_.size());
    branches_ = decltype(branches_)();
    nodes_ = decltype(nodes_)(1);
    leaves_ = decltype(leaves_)();
    outcomes_ = decltype(outcomes_)();
    writes_ = decltype(writes_)();
    charge_.clear();
}

const MoveTable::Node& MoveTable::attach(int thread, PartId own, std::span<const Reading> readings, Node leaf) {
    if (std::vector<Branch>& roots = roots_[thread]; own >= roots.size()) {
        const std::uint64_t bytes_before = charge_.bytes();
        make_room(roots, own + 1 - roots.size());
        roots.resize(roots.capacity());
        // Starting afresh would only make these again.
        if (charge_.bytes() - bytes_before > most_bytes_ / 8) most_bytes_ += charge_.bytes() - bytes_before;
    }
    make_room(branches_, readings.size());
    Branch* branch = &roots_[thread][own];
    for (std::size_t depth = 0;; ++depth) {
        const auto [slot, id] = readings[depth];
        branch->slot = slot;
        Node& node = nodes_[add_child(*branch, id)];
        if (depth + 1 == readings.size()) {
            node = leaf;
            node.key = id | (leaf.count == Node::see_leaf || !packer_.is_direct(slot) ? Node::needs_care : 0);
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

// The fast path finds only a child in its own place, so a small branch spreads out until this one is.
std::uint32_t MoveTable::add_child(Branch& branch, PartId id) {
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

void MoveTable::spread_children(Branch& branch) {
    const Branch old = branch;
    const std::uint32_t count = old.first_child == 0 ? 1 : 2 * (old.child_mask + 1);
    make_room(nodes_, count);
    branch.first_child = static_cast<std::uint32_t>(nodes_.size());
    branch.child_mask = count - 1;
    nodes_.resize(nodes_.size() + count);
    for (std::uint32_t place = 0; place <= old.child_mask; ++place) {
        const Node& child = nodes_[old.first_child + place];
        if (child.key != Node::empty) nodes_[child_index(branch, child.key & ~Node::needs_care)] = child;
    }
}

}  // namespace interleave
