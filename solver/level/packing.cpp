#include "solver/level/packing.h"

#include <algorithm>
#include <bit>

namespace interleave {
namespace {

Packing::Tree tree_over(Slot first, Slot end, Slot field) {
    unsigned shift = 0;
    while ((std::uint64_t{tree_arity} << shift) < end - first) shift += tree_arity_bits;
    return {first, shift, field};
}

}  // namespace

Packing::Packing(Slot threads, Slot slots, Folding folding, unsigned word_bits, Vocabulary& vocabulary, Budget& budget)
    : vocabulary_(&vocabulary),
      slots_(slots),
      direct_slots_(folding == Folding::nothing ? slots : 0),
      trees_{tree_over(0, threads, slots), tree_over(folding == Folding::everything ? 0 : threads, slots, slots + 1)},
      nodes_(folding == Folding::nothing ? nullptr : std::make_unique<TreeNodes>(vocabulary, budget)),
      word_bits_(word_bits) {
    if (folding == Folding::memory) direct_slots_ = threads;
}

void Packing::widen(Slot field, unsigned bits) {
    const std::scoped_lock lock(mutex_);
    const auto owned = static_cast<unsigned>(std::count(owners_.begin(), owners_.begin() + used_bits_, field));
    for (unsigned width = owned; width < bits; ++width) {
        vocabulary_->grow();
        if (used_bits_ == word_bits_) throw WordOutgrown();
        owners_[used_bits_] = field;
        ++used_bits_;
    }
}

Packer::Packer(Packing& packing)
    : packing_(&packing),
      nodes_(packing.nodes_.get()),
      direct_slots_(packing.direct_slots_),
      trees_(packing.trees_),
      masks_(packing.slots_ + trees_.size() + 1),
      widths_(masks_.size()),
      recent_(nodes_ == nullptr ? 0 : 1U << recent_bits) {}

void Packer::catch_up() {
    for (const unsigned used = packing_->used_bits_.load(std::memory_order_acquire); known_bits_ < used;
         ++known_bits_) {
        const Slot field = packing_->owners_[known_bits_];
        masks_[field] |= Word{1} << known_bits_;
        ++widths_[field];
    }
}

void Packer::widen(Slot field, PartId id) {
    packing_->widen(field, static_cast<unsigned>(std::bit_width(id)));
    catch_up();
}

inline Packer::RecentChange Packer::change_of(std::uint32_t node, unsigned shift, Slot index, PartId id) {
    // The leading one tells the levels apart, and keeps an unused entry from matching.
    const std::uint32_t span = tree_arity << shift;
    return {node, span | (index & (span - 1)), id};
}

inline Packer::RecentChange& Packer::recent_like(const RecentChange& change) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B1;
    const std::uint32_t hash =
        (((change.node * golden_ratio) + change.place) * golden_ratio + change.id) * golden_ratio;
    return recent_[hash >> (32 - recent_bits)];
}

inline TreeNode Packer::changed_node(std::uint32_t node, unsigned shift, Slot index, PartId id) {
    TreeNode changed = nodes_->at(node);
    std::uint32_t& child = changed[(index >> shift) % tree_arity];
    child = shift == 0 ? id : with_leaf(child, shift - tree_arity_bits, index, id);
    return changed;
}

std::uint32_t Packer::with_leaf(std::uint32_t node, unsigned shift, Slot index, PartId id) {
    RecentChange change = change_of(node, shift, index, id);
    RecentChange& recent = recent_like(change);
    if (!recent.is(change)) {
        change.result = nodes_->id_of(changed_node(node, shift, index, id));
        recent = change;
    }
    return recent.result;
}

void Packer::write_all(std::span<const Write> writes, std::span<Word> states) {
    new_roots_.clear();
    for (const Write& write : writes) {
        Word& state = states[write.state];
        const Packing::Tree& tree = tree_of(write.slot);
        const PartId root = gather_bits(state, masks_[tree.field], is_fast_);
        const Slot index = write.slot - tree.first_slot;
        const RecentChange change = change_of(root, tree.root_shift, index, write.id);
        // A field widens only below, so that the order in which fields get bits never depends on the cache.
        if (const RecentChange& recent = recent_like(change); recent.is(change) && fits(tree.field, recent.result)) {
            state = with_field(state, tree.field, recent.result);
            continue;
        }
        new_roots_.push_back({changed_node(root, tree.root_shift, index, write.id), change, &state, tree.field});
        nodes_->prefetch(new_roots_.back().node);
    }
    for (NewRoot& root : new_roots_) {
        RecentChange& recent = recent_like(root.change);
        if (!recent.is(root.change)) {
            root.change.result = nodes_->id_of(root.node);
            recent = root.change;
        }
        *root.state = with_field(*root.state, root.field, recent.result);
    }
}

}  // namespace interleave
