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

class WordOutgrown : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "a state no longer fits in a word"; }
};

// What all workers agree on. Fields are numbered as slots, and then come the roots of the two trees.
class Packing {
public:
    struct Tree {
        Slot first_slot = 0;
        unsigned root_shift = 0;  // picks a child of the root from a slot's index
        Slot field = 0;
    };

    Packing(Slot threads, Slot slots, Folding folding, unsigned word_bits, Vocabulary& vocabulary, Budget& budget);

private:
    friend class Packer;

    // Throws WordOutgrown.
    void widen(Slot field, unsigned bits);

    Vocabulary* vocabulary_;
    Slot slots_;
    Slot direct_slots_;
    std::array<Tree, 2> trees_;  // the second holds the slots from its first on, the first those before
    std::unique_ptr<TreeNodes> nodes_;
    unsigned word_bits_;
    std::mutex mutex_;
    std::array<Slot, 64> owners_{};  // of each bit
    std::atomic<unsigned> used_bits_ = 0;
};

// One worker's view of a packing.
class Packer {
public:
    explicit Packer(Packing& packing);

    // Call before reading a state that another worker may have packed.
    void catch_up();

    [[nodiscard]] bool is_fast() const { return is_fast_; }
    [[nodiscard]] bool is_direct(Slot slot) const { return slot < direct_slots_ || slot == no_slot(); }
    // Always holds 0.
    [[nodiscard]] Slot no_slot() const { return static_cast<Slot>(masks_.size() - 1); }
    // By slot; 0 for a folded one. The array never moves.
    [[nodiscard]] const Word* masks() const { return masks_.data(); }

    [[nodiscard]] PartId get(Word state, Slot slot) const {
        if (is_direct(slot)) return gather_bits(state, masks_[slot], is_fast_);
        const Packing::Tree& tree = tree_of(slot);
        const Slot index = slot - tree.first_slot;
        PartId id = gather_bits(state, masks_[tree.field], is_fast_);
        for (unsigned shift = tree.root_shift; shift > 0; shift -= tree_arity_bits) {
            id = nodes_->at(id)[(index >> shift) % tree_arity];
        }
        return nodes_->at(id)[index % tree_arity];
    }

    [[nodiscard]] Word with(Word state, Slot slot, PartId id) {
        if (is_direct(slot)) return with_field(state, slot, id);
        const Packing::Tree& tree = tree_of(slot);
        const PartId root = gather_bits(state, masks_[tree.field], is_fast_);
        return with_field(state, tree.field, with_leaf(root, tree.root_shift, slot - tree.first_slot, id));
    }

    struct Write {
        std::size_t state = 0;  // its index
        Slot slot = 0;          // a folded one
        PartId id = 0;
    };
    // As with() for each, at most one to a state. A new root nearly always misses the cache, so all are fetched
    // before any is looked up.
    void write_all(std::span<const Write> writes, std::span<Word> states);

private:
    // The same change to the same node comes again and again in neighbouring states.
    struct RecentChange {
        std::uint32_t node = 0;
        std::uint32_t place = 0;
        PartId id = 0;
        std::uint32_t result = 0;

        [[nodiscard]] bool is(const RecentChange& other) const {
            return node == other.node && place == other.place && id == other.id;
        }
    };
    static constexpr unsigned recent_bits = 11;

    struct NewRoot {
        TreeNode node;
        RecentChange change;
        Word* state;
        Slot field;
    };

    [[nodiscard]] const Packing::Tree& tree_of(Slot slot) const { return trees_[slot >= trees_[1].first_slot ? 1 : 0]; }

    [[nodiscard]] bool fits(Slot field, PartId id) const { return (Word{id} >> widths_[field]) == 0; }

    [[nodiscard]] Word with_field(Word state, Slot field, PartId id) {
        if (!fits(field, id)) widen(field, id);
        return (state & ~masks_[field]) | scatter_bits(id, masks_[field], is_fast_);
    }

    void widen(Slot field, PartId id);
    [[nodiscard]] static RecentChange change_of(std::uint32_t node, unsigned shift, Slot index, PartId id);
    [[nodiscard]] RecentChange& recent_like(const RecentChange& change);
    [[nodiscard]] TreeNode changed_node(std::uint32_t node, unsigned shift, Slot index, PartId id);
    [[nodiscard]] std::uint32_t with_leaf(std::uint32_t node, unsigned shift, Slot index, PartId id);

    Packing* packing_;
    TreeNodes* nodes_;
    Slot direct_slots_;
    std::array<Packing::Tree, 2> trees_;
    std::vector<Word> masks_;
    std::vector<std::uint8_t> widths_;
    std::vector<RecentChange> recent_;
    std::vector<NewRoot> new_roots_;
    unsigned known_bits_ = 0;
    bool is_fast_ = has_fast_bit_fields();
};

}  // namespace interleave
