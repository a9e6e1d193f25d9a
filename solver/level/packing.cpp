#include "solver/level/packing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace interleave {

Packing::Packing(Field threads, Field fields, Folding folding, unsigned word_bits, Vocabulary& vocabulary,
                 Budget& budget)
    : vocabulary_(&vocabulary),
      fields_(fields),
      direct_fields_(folding == Folding::nothing  ? fields
                     : folding <= Folding::memory ? threads
                                                  : 0),
      tree_of_(folding == Folding::nothing ? 0 : fields),
      word_bits_(word_bits) {
    if (folding == Folding::memory_in_pieces) {
        constexpr Field most_pieces = 4;
        const Field memory = fields - threads;
        const Field pieces = (memory + tree_arity - 1) / tree_arity;
        if (pieces < 2 || pieces > most_pieces) throw WordOutgrown();
        for (Field piece = 0; piece < pieces; ++piece)
            add_tree(threads + (memory * piece / pieces), threads + (memory * (piece + 1) / pieces), budget);
    } else if (folding == Folding::memory_and_threads) {
        add_tree(0, threads, budget);
        add_tree(threads, fields, budget);
    } else {
        add_tree(direct_fields_, fields, budget);
    }
}

void Packing::add_tree(Field first, Field end, Budget& budget) {
    if (first == end) return;
    std::fill(tree_of_.begin() + first, tree_of_.begin() + end, static_cast<std::uint8_t>(trees_.size()));
    Tree tree{first, end, fields_ + static_cast<Field>(trees_.size())};
    for (Field below = end - first;; below = (below + tree_arity - 1) / tree_arity, ++tree.height) {
        tree.nodes[tree.height] =
            nodes_.emplace_back(std::make_unique<TreeNodes>(std::min(below, tree_arity), *vocabulary_, budget)).get();
        if (below <= tree_arity) break;
    }
    trees_.push_back(tree);
}

void Packing::widen(Field field, unsigned bits) {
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
      direct_fields_(packing.direct_fields_),
      trees_(packing.trees_.data()),
      tree_of_(packing.tree_of_.data()),
      masks_(packing.fields_ + packing.trees_.size() + 1),
      widths_(masks_.size()),
      recent_(packing.trees_.empty() ? 0 : 1U << recent_bits),
      new_roots_(packing.trees_.empty() ? 0 : 48) {}

void Packer::catch_up() {
    for (const unsigned used = packing_->used_bits_.load(std::memory_order_acquire); known_bits_ < used;
         ++known_bits_) {
        const Field field = packing_->owners_[known_bits_];
        masks_[field] |= Word{1} << known_bits_;
        ++widths_[field];
    }
}

void Packer::widen(Field field, PartId id) {
    packing_->widen(field, static_cast<unsigned>(std::bit_width(id)));
    catch_up();
}

inline Packer::RecentChange& Packer::recent_like(const RecentChange& change) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B1;
    const std::uint32_t hash =
        (((change.root * golden_ratio) + change.field) * golden_ratio + change.id) * golden_ratio;
    return recent_[hash >> (32 - recent_bits)];
}

void Packer::rewrite(const Packing::Tree& tree, unsigned height, TreeNode& node, std::span<const FieldPart>& writes) {
    const NodeShape& shape = tree.nodes[height]->shape();
    const Field end = tree.end_of_node(writes.front().field, height);
    const FieldPart* write = writes.data();
    const FieldPart* const last = write + writes.size();
    if (height == 0) {
        for (; write != last && write->field < end; ++write) shape.set(node, tree.place_of(write->field, 0), write->id);
        writes = {write, last};
    }
    while (!writes.empty() && writes.front().field < end) {
        TreeNodes& below = *tree.nodes[height - 1];
        const unsigned place = tree.place_of(writes.front().field, height);
        TreeNode child;
        below.copy(shape.child(node, place), child);
        rewrite(tree, height - 1, child, writes);
        shape.set(node, place, below.id_of(child, TreeNodes::hash_of(child)));
    }
    shape.shrink(node);
}

inline void Packer::start_change(Word& state, std::span<const FieldPart> writes) {
    while (!writes.empty()) {
        const Packing::Tree& tree = tree_of(writes.front().field);
        RecentChange change{gather_bits(state, masks_[tree.root], is_fast_)};
        if (writes.size() == 1 || writes[1].field >= tree.end_field) {
            change.field = writes.front().field;
            change.id = writes.front().id;
            // A field widens only later, so that the order in which fields get bits never depends on the cache.
            if (const RecentChange& recent = recent_like(change); recent.is(change) && fits(tree.root, recent.result)) {
                state = with_field(state, tree.root, recent.result);
                writes = writes.subspan(1);
                continue;
            }
        }
        NewRoot& root = new_roots_[new_root_count_++];
        const TreeNodes& nodes = *tree.nodes[tree.height];
        nodes.copy(change.root, root.node);
        rewrite(tree, tree.height, root.node, writes);
        root.hash = TreeNodes::hash_of(root.node);
        root.change = change;
        root.state = &state;
        root.tree = &tree;
        nodes.prefetch(root.hash);
        if (new_root_count_ == new_roots_.size()) number_new_roots();
    }
}

void Packer::number_new_roots() {
    for (NewRoot& root : std::span(new_roots_).first(std::exchange(new_root_count_, 0))) {
        const std::uint32_t id = root.tree->nodes[root.tree->height]->id_of(root.node, root.hash);
        if (root.change.field != RecentChange::several)
            recent_like(root.change) = {root.change.root, root.change.field, root.change.id, id};
        *root.state = with_field(*root.state, root.tree->root, id);
    }
}

Word Packer::with_all(Word state, std::span<const FieldPart> writes) {
    new_root_count_ = 0;  // an exception may have left some
    start_change(state, writes);
    number_new_roots();
    return state;
}

void Packer::cancel_writes(std::size_t first_state) {
    for (; !waiting_.empty() && waiting_.back().state >= first_state; waiting_.pop_back())
        waiting_writes_.resize(waiting_.back().first);
}

void Packer::make_writes(std::span<Word> states) {
    new_root_count_ = 0;
    for (const WaitingWrites& waiting : waiting_)
        start_change(states[waiting.state], std::span(waiting_writes_).subspan(waiting.first, waiting.count));
    number_new_roots();
    waiting_.clear();
    waiting_writes_.clear();
}

}  // namespace interleave
