#include "solver/level/packing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace interleave {
namespace {

Packing::Tree tree_over(Field first, Field end, Field field) {
    unsigned shift = 0;
    while ((std::uint64_t{tree_arity} << shift) < end - first) shift += tree_arity_bits;
    return {first, shift, field};
}

}  // namespace

Packing::Packing(Field threads, Field fields, Folding folding, unsigned word_bits, Vocabulary& vocabulary,
                 Budget& budget)
    : vocabulary_(&vocabulary),
      fields_(fields),
      direct_fields_(folding == Folding::nothing ? fields : 0),
      trees_{tree_over(0, threads, fields),
             tree_over(folding == Folding::everything ? 0 : threads, fields, fields + 1)},
      nodes_(folding == Folding::nothing ? nullptr : std::make_unique<TreeNodes>(vocabulary, budget)),
      word_bits_(word_bits) {
    if (folding == Folding::memory) direct_fields_ = threads;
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
      nodes_(packing.nodes_.get()),
      direct_fields_(packing.direct_fields_),
      trees_(packing.trees_),
      masks_(packing.fields_ + trees_.size() + 1),
      widths_(masks_.size()),
      recent_(nodes_ == nullptr ? 0 : 1U << recent_bits) {}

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

inline std::span<const FieldPart> Packer::take_tree(std::span<const FieldPart>& writes) const {
    const Packing::Tree* tree = &tree_of(writes.front().field);
    std::size_t count = 1;
    while (count < writes.size() && &tree_of(writes[count].field) == tree) ++count;
    return std::exchange(writes, writes.subspan(count)).first(count);
}

inline Packer::Rewrite Packer::rewrite_of_root(Word state, std::span<const FieldPart> writes) const {
    const Packing::Tree& tree = tree_of(writes.front().field);
    return {gather_bits(state, masks_[tree.root], is_fast_), tree.root_shift, tree.first_field, writes};
}

inline Packer::RecentChange Packer::change_of(const Rewrite& rewrite) {
    if (rewrite.writes.size() > 1) return {};
    // The leading one tells the levels apart.
    const std::uint32_t span = tree_arity << rewrite.shift;
    const auto [field, id] = rewrite.writes.front();
    return {rewrite.node, span | ((field - rewrite.first_field) & (span - 1)), id};
}

inline Packer::RecentChange& Packer::recent_like(const RecentChange& change) {
    constexpr std::uint32_t golden_ratio = 0x9E3779B1;
    const std::uint32_t hash =
        (((change.node * golden_ratio) + change.place) * golden_ratio + change.id) * golden_ratio;
    return recent_[hash >> (32 - recent_bits)];
}

inline TreeNode Packer::changed_node(const Rewrite& rewrite) {
    const auto child_of = [&](const FieldPart& write) {
        return ((write.field - rewrite.first_field) >> rewrite.shift) % tree_arity;
    };
    TreeNode changed = nodes_->at(rewrite.node);
    for (std::span<const FieldPart> rest = rewrite.writes; !rest.empty();) {
        const unsigned place = child_of(rest.front());
        std::size_t count = 1;
        while (count < rest.size() && child_of(rest[count]) == place) ++count;
        changed[place] =
            rewrite.shift == 0
                ? rest.front().id
                : rewritten({changed[place], rewrite.shift - tree_arity_bits, rewrite.first_field, rest.first(count)});
        rest = rest.subspan(count);
    }
    return changed;
}

template <class Make>
std::uint32_t Packer::number_change(RecentChange change, const Make& make_node) {
    RecentChange& recent = recent_like(change);
    if (!recent.is(change)) {
        change.result = nodes_->id_of(make_node());
        recent = change;
    }
    return recent.result;
}

std::uint32_t Packer::rewritten(const Rewrite& rewrite) {
    return number_change(change_of(rewrite), [&] { return HashedNode(changed_node(rewrite)); });
}

Word Packer::with_all(Word state, std::span<const FieldPart> writes) {
    while (!writes.empty()) {
        const Field root = tree_of(writes.front().field).root;
        state = with_field(state, root, rewritten(rewrite_of_root(state, take_tree(writes))));
    }
    return state;
}

void Packer::cancel_writes(std::size_t first_state) {
    for (; !waiting_.empty() && waiting_.back().state >= first_state; waiting_.pop_back())
        waiting_writes_.resize(waiting_.back().first);
}

void Packer::make_writes(std::span<Word> states) {
    new_roots_.clear();
    for (const WaitingWrites& waiting : waiting_) {
        Word& state = states[waiting.state];
        for (auto writes = std::span<const FieldPart>(waiting_writes_).subspan(waiting.first, waiting.count);
             !writes.empty();) {
            const Field root = tree_of(writes.front().field).root;
            const Rewrite rewrite = rewrite_of_root(state, take_tree(writes));
            const RecentChange change = change_of(rewrite);
            // A field widens only below, so that the order in which fields get bits never depends on the cache.
            if (const RecentChange& recent = recent_like(change); recent.is(change) && fits(root, recent.result)) {
                state = with_field(state, root, recent.result);
                continue;
            }
            new_roots_.push_back({HashedNode(changed_node(rewrite)), change, &state, root});
            nodes_->prefetch(new_roots_.back().node);
        }
    }
    for (const NewRoot& root : new_roots_) {
        const std::uint32_t id = number_change(root.change, [&]() -> const HashedNode& { return root.node; });
        *root.state = with_field(*root.state, root.root, id);
    }
}

}  // namespace interleave
