// Packs a state's part numbers into one word.
//
// A field starts with no bits, and gets the word's next free bit whenever a number outgrows it. Its
// bits end up scattered, but no stored state ever has to be packed again. When the word is full, the
// search starts over with more of the state folded into trees, whose roots are fields.
#pragma once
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

enum class Folding : std::uint8_t { nothing, memory, memory_and_threads, everything };

struct FieldPart {
    Field field = 0;
    PartId id = 0;
};

class WordOutgrown : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a state no longer fits in a word"; }
};

// What all workers agree on. After the parts' fields come those of the roots of the two trees.
class Packing {
public:
    struct Tree {
        Field first_field = 0;
        unsigned root_shift = 0;  // picks a child of the root from a field's index
        Field root = 0;
    };

    Packing(Field threads, Field fields, Folding folding, unsigned word_bits, Vocabulary& vocabulary, Budget& budget);

private:
    friend class Packer;

    // Throws WordOutgrown.
    void widen(Field field, unsigned bits);

    Vocabulary* vocabulary_;
    Field fields_;
    Field direct_fields_;
    std::array<Tree, 2> trees_;  // the second holds the fields from its first on, the first those before
    std::unique_ptr<TreeNodes> nodes_;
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
    // Always holds 0.
    [[nodiscard]] Field no_field() const { return static_cast<Field>(masks_.size() - 1); }
    // By field; 0 for a folded one. The array never moves.
    [[nodiscard]] const Word* masks() const { return masks_.data(); }

    [[nodiscard]] PartId get(Word state, Field field) const {
        if (is_direct(field)) return gather_bits(state, masks_[field], is_fast_);
        const Packing::Tree& tree = tree_of(field);
        const Field index = field - tree.first_field;
        PartId id = gather_bits(state, masks_[tree.root], is_fast_);
        for (unsigned shift = tree.root_shift; shift > 0; shift -= tree_arity_bits) {
            id = nodes_->at(id)[(index >> shift) % tree_arity];
        }
        return nodes_->at(id)[index % tree_arity];
    }

    [[nodiscard]] Word with(Word state, Field field, PartId id) {
        const FieldPart write{field, id};
        return is_direct(field) ? with_field(state, field, id) : with_all(state, {&write, 1});
    }
    // The writes are to folded fields, in their order.
    [[nodiscard]] Word with_all(Word state, std::span<const FieldPart> writes);

    // As with_all(), for many states at once, each known by its index. A new root nearly always misses the cache, so
    // all are fetched before any is looked up.
    void write_later(std::size_t state, std::span<const FieldPart> writes) {
        waiting_.push_back({state, waiting_writes_.size(), writes.size()});
        for (const FieldPart& write : writes) waiting_writes_.push_back(write);
    }
    void cancel_writes(std::size_t first_state);
    void make_writes(std::span<Word> states);

private:
    // The same change to the same node comes again and again in neighbouring states.
    struct RecentChange {
        std::uint32_t node = 0;
        std::uint32_t place = 0;  // 0 for a change of several fields, which is not remembered
        PartId id = 0;
        std::uint32_t result = 0;

        [[nodiscard]] bool is(const RecentChange& other) const {
            return place != 0 && node == other.node && place == other.place && id == other.id;
        }
    };
    static constexpr unsigned recent_bits = 11;

    struct WaitingWrites {
        std::size_t state;
        std::size_t first;
        std::size_t count;
    };

    struct NewRoot {
        HashedNode node;
        RecentChange change;
        Word* state;
        Field root;
    };

    [[nodiscard]] const Packing::Tree& tree_of(Field field) const {
        return trees_[field >= trees_[1].first_field ? 1 : 0];
    }

    [[nodiscard]] bool fits(Field field, PartId id) const { return (Word{id} >> widths_[field]) == 0; }

    [[nodiscard]] Word with_field(Word state, Field field, PartId id) {
        if (!fits(field, id)) widen(field, id);
        return (state & ~masks_[field]) | scatter_bits(id, masks_[field], is_fast_);
    }

    void widen(Field field, PartId id);
    // Takes the writes to one tree off the front.
    [[nodiscard]] std::span<const FieldPart> take_tree(std::span<const FieldPart>& writes) const;
    // A `node` at the level `shift` of a tree, and the writes below it.
    struct Rewrite {
        std::uint32_t node;
        unsigned shift;
        Field first_field;
        std::span<const FieldPart> writes;
    };
    [[nodiscard]] Rewrite rewrite_of_root(Word state, std::span<const FieldPart> writes) const;
    [[nodiscard]] static RecentChange change_of(const Rewrite& rewrite);
    [[nodiscard]] RecentChange& recent_like(const RecentChange& change);
    [[nodiscard]] TreeNode changed_node(const Rewrite& rewrite);
    template <class Make>
    [[nodiscard]] std::uint32_t number_change(RecentChange change, const Make& make_node);
    [[nodiscard]] std::uint32_t rewritten(const Rewrite& rewrite);

    Packing* packing_;
    TreeNodes* nodes_;
    Field direct_fields_;
    std::array<Packing::Tree, 2> trees_;
    std::vector<Word> masks_;
    std::vector<std::uint8_t> widths_;
    std::vector<RecentChange> recent_;
    std::vector<WaitingWrites> waiting_;
    std::vector<FieldPart> waiting_writes_;
    std::vector<NewRoot> new_roots_;
    unsigned known_bits_ = 0;
    bool is_fast_ = has_fast_bit_fields();
};

}  // namespace interleave
