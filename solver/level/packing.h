// Packs a state's part numbers into one word.
//
// A field starts with no bits, and gets the word's next free bit whenever a number outgrows it. Its
// bits end up scattered, but no stored state ever has to be packed again. When the word is full, the
// search starts over with more of the state folded into trees, whose roots are fields.
#pragma once
#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "solver/level/bit_field.h"
#include "solver/level/parts.h"
#include "solver/level/tree_nodes.h"
#include "solver/search/processor.h"

namespace interleave {

enum class Folding : std::uint8_t {
    nothing,
    memory_in_pieces,  // into a few single nodes, which many states share
    memory,
    memory_and_threads,
    everything,
};

struct FieldPart {
    Field field = 0;
    PartId id = 0;
};

class WordOutgrown : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a state no longer fits in a word"; }
};

// What all workers agree on. After the parts' fields come those of the trees' roots.
class Packing {
public:
    struct Tree {
        Field first_field = 0;
        Field end_field = 0;
        Field root = 0;
        unsigned height = 0;                   // of the root; a leaf's is 0
        std::array<TreeNodes*, 8> nodes = {};  // by height

        // Among the children of the node at this height above the field.
        [[nodiscard]] unsigned place_of(Field field, unsigned node_height) const {
            return ((field - first_field) >> (node_height * tree_arity_bits)) % tree_arity;
        }
        // Of the fields below that node.
        [[nodiscard]] Field end_of_node(Field field, unsigned node_height) const {
            const Field span = tree_arity << (node_height * tree_arity_bits);
            return std::min(end_field, first_field + ((field - first_field) | (span - 1)) + 1);
        }
    };

    // Throws WordOutgrown if the folding does not suit so many fields.
    Packing(Field threads, Field fields, Folding folding, unsigned word_bits, Vocabulary& vocabulary, Budget& budget);

private:
    friend class Packer;

    void add_tree(Field first, Field end, Budget& budget);
    // Throws WordOutgrown.
    void widen(Field field, unsigned bits);

    Vocabulary* vocabulary_;
    Field fields_;
    Field direct_fields_;
    std::vector<Tree> trees_;
    std::vector<std::uint8_t> tree_of_;  // by field
    std::vector<std::unique_ptr<TreeNodes>> nodes_;
    unsigned word_bits_;
    std::mutex mutex_;
    std::array<Field, 64> owners_{};  // of each bit
    std::atomic<unsigned> used_bits_ = 0;
};

// One worker's view of a packing.
class Packer {
public:
    explicit Packer(Packing& packing);

    // Call before reading a state that another worker may have packed.
    void catch_up();

    [[nodiscard]] bool is_fast() const { return is_fast_; }
    [[nodiscard]] bool is_direct(Field field) const { return field < direct_fields_ || field == no_field(); }
    [[nodiscard]] bool has_trees() const { return !recent_.empty(); }
    // Always holds 0.
    [[nodiscard]] Field no_field() const { return static_cast<Field>(masks_.size() - 1); }
    // By field; 0 for a folded one. The array never moves.
    [[nodiscard]] const Word* masks() const { return masks_.data(); }

    [[nodiscard]] PartId get(Word state, Field field) const {
        if (is_direct(field)) return gather_bits(state, masks_[field], is_fast_);
        return leaf(state, field).child(place_in_leaf(field));
    }
    // These are of a folded field. The fields below a node are neighbours.
    [[nodiscard]] const Packing::Tree& tree_of(Field field) const { return trees_[tree_of_[field]]; }
    [[nodiscard]] std::uint32_t node_above(Word state, const Packing::Tree& tree, Field field, unsigned height) const {
        std::uint32_t id = gather_bits(state, masks_[tree.root], is_fast_);
        for (unsigned above = tree.height; above > height; --above)
            id = tree.nodes[above]->at(id).child(tree.place_of(field, above));
        return id;
    }
    [[nodiscard]] TreeNodes::View leaf(Word state, Field field) const {
        const Packing::Tree& tree = tree_of(field);
        return tree.nodes[0]->at(node_above(state, tree, field, 0));
    }
    [[nodiscard]] unsigned place_in_leaf(Field field) const { return tree_of(field).place_of(field, 0); }
    // Fetches what get() will read first.
    [[gnu::always_inline]] void prefetch_roots(Word state) const {
        for (const Packing::Tree& tree : packing_->trees_)
            __builtin_prefetch(tree.nodes[tree.height]->at(gather_bits(state, masks_[tree.root], is_fast_)).words);
    }

    // Of a direct field or a root: gives it the bits for this number, and returns them.
    [[nodiscard]] Word mask_to_hold(Field field, PartId id) {
        if (!fits(field, id)) widen(field, id);
        return masks_[field];
    }
    [[nodiscard]] Word with(Word state, Field field, PartId id) {
        const FieldPart write{field, id};
        return is_direct(field) ? with_field(state, field, id) : with_all(state, {&write, 1});
    }
    // The writes are to folded fields, in their order.
    [[nodiscard]] Word with_all(Word state, std::span<const FieldPart> writes);

    // As with_all(), for many states at once, each known by its index. A new root nearly always misses the cache, so
    // several are fetched before any is looked up.
    void write_later(std::size_t state, std::span<const FieldPart> writes) {
        WaitingWrites& waiting = waiting_.emplace_back();
        waiting.state = static_cast<std::uint32_t>(state);
        waiting.first = static_cast<std::uint32_t>(waiting_writes_.size());
        waiting.count = static_cast<std::uint32_t>(writes.size());
        for (const FieldPart& write : writes) waiting_writes_.push_back(write);
    }
    void cancel_writes(std::size_t first_state);
    void make_writes(std::span<Word> states);

private:
    // The same change to the same root comes again and again in neighbouring states.
    struct RecentChange {
        static constexpr Field several = ~Field{0};  // such a change is not remembered

        std::uint32_t root = 0;
        Field field = several;
        PartId id = 0;
        std::uint32_t result = 0;

        [[nodiscard]] bool is(const RecentChange& other) const {
            return root == other.root && field == other.field && id == other.id;
        }
    };
    static constexpr unsigned recent_bits = 11;

    struct WaitingWrites {
        std::uint32_t state;
        std::uint32_t first;
        std::uint32_t count;
    };

    struct NewRoot {
        TreeNode node;
        std::uint64_t hash;
        RecentChange change;
        Word* state;
        const Packing::Tree* tree;
    };

    [[nodiscard]] bool fits(Field field, PartId id) const { return (Word{id} >> widths_[field]) == 0; }

    [[nodiscard]] Word with_field(Word state, Field field, PartId id) {
        const Word mask = mask_to_hold(field, id);
        return (state & ~mask) | scatter_bits(id, mask, is_fast_);
    }

    void widen(Field field, PartId id);
    // Makes the change at once if it is a recent one, and else adds it to the new roots.
    void start_change(Word& state, std::span<const FieldPart> writes);
    void number_new_roots();
    [[nodiscard]] RecentChange& recent_like(const RecentChange& change);
    // Takes the writes that lie below the node off the front.
    static void rewrite(const Packing::Tree& tree, unsigned height, TreeNode& node, std::span<const FieldPart>& writes);

    Packing* packing_;
    Field direct_fields_;
    const Packing::Tree* trees_;
    const std::uint8_t* tree_of_;
    std::vector<Word> masks_;
    std::vector<std::uint8_t> widths_;
    std::vector<RecentChange> recent_;
    std::vector<WaitingWrites> waiting_;
    std::vector<FieldPart> waiting_writes_;
    std::vector<NewRoot> new_roots_;
    std::size_t new_root_count_ = 0;
    unsigned known_bits_ = 0;
    bool is_fast_ = has_fast_bit_fields();
};

}  // namespace interleave
