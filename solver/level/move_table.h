// One worker's cache of the machine's answers.
//
// A step makes one shared access, so a thread is a small automaton: its own state names the slot
// that it looks at, and that slot's part names its moves. The machine runs once for each such pair,
// and the search runs on look-ups. A step that looks at several slots is a deeper branch of the same tree.
#pragma once
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solver/level/level_space.h"

namespace interleave {

// Added up over a state's threads, it says whether the state can be anything but ordinary.
namespace tally {

inline constexpr std::uint32_t goes_on = 1;               // the thread keeps the state from being a deadlock
inline constexpr std::uint32_t alarm = 1U << 10;          // two of these may be a win, a cut or an end
inline constexpr std::uint32_t holds_finally = 1U << 20;  // no move in this state can start FINALLY

[[nodiscard]] constexpr bool is_ordinary(std::uint32_t sum) {
    return sum % alarm != 0 && sum % holds_finally < 2 * alarm && sum >= holds_finally;
}

}  // namespace tally

class MoveTable {
public:
    // Children are found by their part's number, modulo their count. Numbers are dense, so few collide.
    struct Branch {
        std::uint32_t first_child = 0;  // node 0 is always empty
        std::uint32_t child_mask = 0;
        Slot slot = 0;
        std::uint32_t children = 0;
    };

    struct Node {
        static constexpr std::uint32_t empty = 0xFFFFFFFF;
        static constexpr std::uint32_t needs_care = 0x80000000;  // in `key`, so that the fast path misses it
        static constexpr std::uint32_t is_branch = 0xFFFFFFFF;   // in `count`
        static constexpr std::uint32_t see_leaf = 0xFFFFFFFE;    // in `count`

        std::array<Word, 2> flips{};  // the bits that each move changes
        std::uint32_t key = empty;
        std::uint32_t tally = 0;
        std::uint32_t count = 0;   // of flips
        std::uint32_t detail = 0;  // its branch or its leaf
    };

    struct Outcome {
        Word flip = 0;
        std::uint32_t first_write = 0;  // to folded slots
        std::uint32_t write_count = 0;
        std::uint32_t label = 0;
        EdgeKind kind = EdgeKind::next;
        WinCode win = no_win;
        bool delays_finally = false;
    };

    struct Leaf {
        std::uint32_t first_outcome = 0;
        std::uint32_t outcome_count = 0;
        Standing standing;
    };

    explicit MoveTable(LevelSpace& space);

    // Call before each state or batch of states, when nothing from the table is held.
    void prepare();
    [[nodiscard]] bool is_full() const { return charge_.bytes() > most_bytes_; }

    // The leaf's node, valid until the next find(). Thread `thread_count` stands for the invariants,
    // and has a tally when one is false.
    [[nodiscard]] const Node& find(int thread, Word state) {
        const PartId own = thread < thread_count_ ? packer_.get(state, thread) : 0;
        const std::vector<Branch>& roots = roots_[thread];
        for (const Branch* branch = own < roots.size() ? &roots[own] : &unknown_; branch->children != 0;) {
            const Node& node = nodes_[child_index(*branch, packer_.get(state, branch->slot))];
            if (node.key == Node::empty) break;
            if (node.count != Node::is_branch) return node;
            branch = &branches_[node.detail];
        }
        return learn(thread, own, state);
    }

    [[nodiscard]] const Leaf& leaf(std::uint32_t detail) const { return leaves_[detail]; }
    [[nodiscard]] std::span<const Outcome> outcomes(const Leaf& leaf) const {
        return {outcomes_.data() + leaf.first_outcome, leaf.outcome_count};
    }
    [[nodiscard]] Word target(Word state, const Outcome& outcome) {
        state ^= outcome.flip;
        for (const auto& [slot, id] : std::span(writes_.data() + outcome.first_write, outcome.write_count)) {
            state = packer_.with(state, slot, id);
        }
        return state;
    }

    [[nodiscard]] std::pair<Slot, PartId> first_write(const Outcome& outcome) const {
        return writes_[outcome.first_write];
    }

    // For the fast path. The nodes move in find(); a thread's roots may too.
    [[nodiscard]] const Node* nodes() const { return nodes_.data(); }
    [[nodiscard]] std::span<const Branch> roots(int thread) const { return roots_[thread]; }
    [[nodiscard]] Packer& packer() { return packer_; }

private:
    class Recorder;
    using Reading = std::pair<Slot, PartId>;

    // Where the child is, or would go.
    [[nodiscard]] std::uint32_t child_index(const Branch& branch, PartId id) const {
        for (std::uint32_t place = id;; ++place) {
            const std::uint32_t index = branch.first_child + (place & branch.child_mask);
            const std::uint32_t key = nodes_[index].key;
            if ((key & ~Node::needs_care) == id || key == Node::empty) return index;
            if (place - id == branch.child_mask) return 0;
        }
    }

    // move_table_learning.cpp
    const Node& learn(int thread, PartId own, Word state);
    [[nodiscard]] Node leaf_for(int thread, PartId own, Recorder& memory);
    [[nodiscard]] Outcome outcome_for(const Effect& effect, PartId own, Recorder& memory);
    void add_change(Outcome& outcome, Slot slot, PartId from, PartId to);

    // move_table.cpp
    const Node& attach(int thread, PartId own, std::span<const Reading> readings, Node leaf);
    [[nodiscard]] std::uint32_t add_child(Branch& branch, PartId id);
    void spread_children(Branch& branch);
    template <class Item>
    void make_room(std::vector<Item>& items, std::size_t more);

    LevelSpace* space_;
    int thread_count_;
    Packer packer_;
    Charge charge_;
    std::uint64_t most_bytes_;
    Branch unknown_;
    std::vector<std::vector<Branch>> roots_;  // by thread, then by its own part
    std::vector<Branch> branches_;
    std::vector<Node> nodes_;
    std::vector<Leaf> leaves_;
    std::vector<Outcome> outcomes_;
    std::vector<Reading> writes_;
};

template <class Item>
void MoveTable::make_room(std::vector<Item>& items, std::size_t more) {
    if (items.size() + more <= items.capacity()) return;
    const std::size_t capacity = std::max(items.size() + more, 2 * items.capacity());
    charge_.add((capacity - items.capacity()) * sizeof(Item));
    items.reserve(capacity);
}

}  // namespace interleave
