#include "solver/heap/token_tree.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace interleave::heap {
namespace {

// A root has the numbers of three branches. Once one is too large for that, it has 0 and the id of a branch over them.
constexpr unsigned number_bits = 21;
constexpr Word number_mask = (Word{1} << number_bits) - 1;
constexpr unsigned branch_stride = 8;

Word number_of(RowId branch) {
    return (branch / branch_stride) + 1;
}

RowId branch_in(Word root, unsigned third) {
    return static_cast<RowId>((((root >> (1 + (third * number_bits))) & number_mask) - 1) * branch_stride) + 1;
}

bool has_one_branch(Word root) {
    return ((root >> 1) & number_mask) == 0;
}

// The products don't wait for each other.
template <std::size_t... index>
std::uint32_t hash_of_pairs(const std::uint64_t* pairs, std::index_sequence<index...> /*indexes*/) {
    constexpr std::array<std::uint64_t, 8> factors{0x9E37'79B9'7F4A'7C15, 0xBF58'476D'1CE4'E5B9, 0x94D0'49BB'1331'11EB,
                                                   0xD6E8'FEB8'6659'FD93, 0xC2B2'AE3D'27D4'EB4F, 0xFF51'AFD7'ED55'8CCD,
                                                   0xC4CE'B9FE'1A85'EC53, 0x8CB9'2BA7'2F3D'8DD7};
    const std::uint64_t sum = ((pairs[index] * factors[index]) + ...);
    return static_cast<std::uint32_t>(((sum ^ (sum >> 32)) * factors[0]) >> 32);
}

std::uint64_t pair_at(const std::uint32_t* words, std::size_t pair) {
    std::uint64_t both = 0;
    std::memcpy(&both, words + (2 * pair), sizeof(both));
    return both;
}

std::uint32_t hash_of_branch(const std::uint32_t* children) {
    const std::array<std::uint64_t, 4> pairs{pair_at(children, 0), pair_at(children, 1), pair_at(children, 2),
                                             children[6]};
    return hash_of_pairs(pairs.data(), std::make_index_sequence<pairs.size()>());
}

// Sixteen words from here keep the first `count` of as many others, and clear the rest.
const std::uint32_t* mask_for(std::size_t count) {
    static constexpr std::array<std::uint32_t, 32> masks = [] {
        std::array<std::uint32_t, 32> words{};
        std::fill_n(words.begin(), 16, ~0U);
        return words;
    }();
    return masks.data() + 16 - count;
}

// Copies `count` words, pads them, and puts the count last. Gives their hash.
template <std::size_t... index>
std::uint32_t pad(const std::uint32_t* words, std::uint32_t count, std::uint32_t* padded,
                  std::index_sequence<index...> indexes) {
    const std::uint32_t* mask = mask_for(count);
    const std::array<std::uint64_t, sizeof...(index)> pairs{(pair_at(words, index) | ~pair_at(mask, index))...};
    (std::memcpy(padded + (2 * index), &pairs[index], sizeof(std::uint64_t)), ...);
    padded[(2 * pairs.size()) - 1] = count;
    return hash_of_pairs(pairs.data(), indexes);
}

// So many pairs, and one word more.
template <std::size_t... index>
bool has_same_start(const std::uint32_t* first, const std::uint32_t* second,
                    std::index_sequence<index...> /*indexes*/) {
    constexpr std::size_t last = 2 * sizeof...(index);
    return (((pair_at(first, index) ^ pair_at(second, index)) | ...) | (first[last] ^ second[last])) == 0;
}

}  // namespace

void Folder::begin(const Spelling& spelling) {
    constexpr std::uint32_t shortest = 8;
    const auto size = static_cast<std::uint32_t>(spelling.tokens.size());
    const std::size_t first_leaf = folds_.empty() ? 0 : folds_.back().leaf_end;
    const std::size_t most_leaves = spelling.seams.size() + (size / leaf_size) + 1;
    if (leaves_.size() < first_leaf + most_leaves) {
        leaves_.resize(2 * (first_leaf + most_leaves));
        leaf_ids_.resize(leaves_.size() + RowTable::slack);
        ends_.resize(leaves_.size());
    }
    std::uint32_t* last_end = ends_.data();
    std::uint32_t start = 0;
    for (const std::uint32_t seam : spelling.seams) {
        const bool cuts = seam - start >= shortest;
        *last_end = seam & ~top_bit;
        start = cuts ? *last_end : start;
        last_end += cuts ? 1 : 0;
    }
    *last_end = size;

    // A leaf is padded with ones, which no token is. Until it has an id, it has its hash instead.
    const std::uint32_t* const tokens = spelling.tokens.data();
    const Leaf* const recent = recent_leaves_.data();
    Leaf* leaf = leaves_.data() + first_leaf;
    std::uint32_t* hash = leaf_ids_.data() + first_leaf;
    start = 0;
    for (const std::uint32_t* end = ends_.data(); start < size; ++leaf, ++hash) {
        const std::uint32_t stop = *end;
        const std::uint32_t count = std::min<std::uint32_t>(stop - start, leaf_size);
        *hash = pad(tokens + start, count, leaf->words.data(), std::make_index_sequence<(leaf_size + 1) / 2>());
        __builtin_prefetch(recent + (*hash % recent_count));
        start += count;
        end += start == stop ? 1 : 0;
    }
    Fold& fold = folds_.emplace_back();
    fold.leaf_end = static_cast<std::size_t>(leaf - leaves_.data());
    fold.is_anyone_owed = spelling.is_anyone_owed;
}

void Folder::find_leaves() {
    RowTable& table = trees_->leaves;
    const std::size_t count = folds_.empty() ? 0 : folds_.back().leaf_end;
    const Leaf* const leaves = leaves_.data();
    Leaf* const recent = recent_leaves_.data();
    std::uint32_t* const ids = leaf_ids_.data();
    missed_.clear();
    for (std::uint32_t leaf = 0; leaf < count; ++leaf) {
        const std::uint32_t* known = recent[ids[leaf] % recent_count].words.data();
        if (has_same_start(leaves[leaf].words.data(), known, std::make_index_sequence<leaf_size / 2>())) [[likely]] {
            ids[leaf] = known[leaf_size];
        } else {
            table.prefetch_entry(ids[leaf]);
            missed_.push_back(leaf);
        }
    }
    for (const std::uint32_t leaf : missed_) table.prefetch_row(ids[leaf]);
    for (const std::uint32_t leaf : missed_) {
        Leaf& known = recent[ids[leaf] % recent_count];
        ids[leaf] = table.insert(leaves[leaf].words, ids[leaf]);
        known = leaves[leaf];
        known.words.back() = ids[leaf];
    }
}

// A branch's worth of words can be read past the end of the leaves.
inline Folder::Branch Folder::branch_over(Words leaves) {
    Branch branch{};
    const auto fill = [&](Words children) {
        const std::uint32_t* mask = mask_for(children.size());
        for (std::size_t child = 0; child < branch.size(); ++child)
            branch[child] = children.data()[child] & mask[child];
    };
    while (leaves.size() > branch.size()) [[unlikely]] {
        children_.resize(std::max(children_.size(), leaves.size()));
        std::size_t count = 0;
        for (std::size_t first = 0; first < leaves.size(); first += branch.size()) {
            const Words group = leaves.subspan(first, std::min(branch.size(), leaves.size() - first));
            branch = {};
            std::ranges::copy(group, branch.begin());
            children_[count++] = top_bit | id_of(branch);
        }
        leaves = Words(children_).first(count);
    }
    fill(leaves);
    return branch;
}

RowId Folder::id_of(const Branch& branch) {
    return trees_->branches.insert(branch, hash_of_branch(branch.data()));
}

void Folder::finish(std::vector<Word>& roots) {
    RowTable& table = trees_->branches;
    find_leaves();
    std::size_t first = 0;
    for (Fold& fold : folds_) {
        for (std::size_t third = 0; third < 3; ++third) {
            const std::size_t count = (fold.leaf_end - first + 2 - third) / (3 - third);
            fold.branches[third] = branch_over({leaf_ids_.data() + first, count});
            first += count;
            fold.hashes[third] = hash_of_branch(fold.branches[third].data());
            table.prefetch_entry(fold.hashes[third]);
        }
    }
    for (const Fold& fold : folds_) {
        for (const std::uint32_t hash : fold.hashes) table.prefetch_row(hash);
    }
    for (const Fold& fold : folds_) {
        std::array<RowId, 3> ids{};
        for (std::size_t third = 0; third < 3; ++third)
            ids[third] = table.insert(fold.branches[third], fold.hashes[third]);
        const Word named =
            number_of(std::ranges::max(ids)) <= trees_->most_numbered
                ? number_of(ids[0]) | (number_of(ids[1]) << number_bits) | (number_of(ids[2]) << (2 * number_bits))
                : Word{id_of({top_bit | ids[0], top_bit | ids[1], top_bit | ids[2]})} << number_bits;
        roots.push_back((named << 1) | (fold.is_anyone_owed ? 1 : 0));
    }
    folds_.clear();
}

void Folder::prefetch(Word root) const {
    if (has_one_branch(root)) return;
    for (unsigned third = 0; third < 3; ++third) __builtin_prefetch(trees_->branches.at(branch_in(root, third)));
}

Words Folder::unfold(Word root) {
    token_count_ = 0;
    if (has_one_branch(root)) {
        unfold_branch(static_cast<RowId>(root >> (1 + number_bits)));
    } else {
        for (unsigned third = 0; third < 3; ++third) unfold_branch(branch_in(root, third));
    }
    return {tokens_.data(), token_count_};
}

void Folder::unfold_branch(RowId branch) {  // NOLINT(misc-no-recursion): each level has a seventh of the nodes
    for (const std::uint32_t child : Words(trees_->branches.at(branch), std::tuple_size_v<Branch>)) {
        if (child == 0) return;
        if (child >= top_bit) {
            unfold_branch(child & ~top_bit);
            continue;
        }
        const std::uint32_t* leaf = trees_->leaves.at(child);
        if (tokens_.size() <= token_count_ + leaf_size) tokens_.resize(2 * (token_count_ + leaf_size));
        std::memcpy(tokens_.data() + token_count_, leaf, sizeof(Leaf));
        token_count_ += leaf[leaf_size];
    }
}

}  // namespace interleave::heap
