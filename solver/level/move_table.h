// One worker's cache of the machine's answers.
//
// A step makes one shared access, so a thread is a small automaton: its own state names the field that it looks at, and
// that field's part names its moves. The machine runs once for each such pair, and the search runs on look-ups. A step
// that looks at several fields is a deeper branch of the same tree. One that first picks among many rules is *split*:
// each share has a tree of its own, since together they would look at the whole state.
#pragma once
#include <cstdint>
#include <span>
#include <vector>

#include "solver/level/decision_trees.h"
#include "solver/level/large_steps.h"
#include "solver/level/lesson.h"

namespace interleave {

class MoveTable {
public:
    using Branch = DecisionTrees::Branch;
    using Node = DecisionTrees::Node;

    explicit MoveTable(LevelSpace& space);

    // Call before each state or batch of states, when nothing from the table is held.
    void prepare();
    void count_states(std::size_t states) { states_ += states; }
    [[nodiscard]] bool is_full() const { return is_full_; }

    // Valid until the next find().
    [[nodiscard]] const Node& find(ThreadId thread, Word state) {
        const PartId own = packer_.get(state, thread);
        const Node* node =
            trees_.find(own < roots_[thread].size() ? roots_[thread][own] : far_root(thread, own), state);
        return node != nullptr && node->count != Node::is_split ? *node : find_slowly(thread, own, state, node);
    }
    // Each has a tree of its own, since together they would look at the whole state.
    [[nodiscard]] bool holds(int invariant, Word state) {
        const Node* node = trees_.find(invariant_roots_[invariant], state);
        return (node != nullptr ? *node : learn_invariant(invariant, state)).tally == 0;
    }

    // All of the thread's moves, by the `detail` of the node that find() gave last for it. It has no readings.
    [[nodiscard]] Share leaf(ThreadId thread, std::uint32_t detail) const {
        if (detail == gathered)
            return {{}, gatherings_[thread].moves, gatherings_[thread].accesses, gatherings_[thread].standing};
        const Leaf& leaf = leaves_[detail];
        return {{},
                {moves_.data() + leaf.first_move, leaf.move_count},
                {accesses_.data() + leaf.first_access, leaf.access_count},
                leaf.standing};
    }
    [[nodiscard]] std::span<const FieldPart> writes(const PackedMove& move) const {
        return {writes_.data() + move.first_write, move.write_count};
    }
    [[nodiscard]] Word target(Word state, const PackedMove& move) {
        return move.write_count == 0 ? state ^ move.flip : packer_.with_all(state ^ move.flip, writes(move));
    }

    // For the fast path. The nodes move in find(); a thread's roots may too.
    [[nodiscard]] const Node* nodes() const { return trees_.nodes(); }
    [[nodiscard]] std::span<const Branch> roots(ThreadId thread) const { return roots_[thread]; }
    [[nodiscard]] Packer& packer() { return packer_; }
    [[nodiscard]] LargeSteps& large_steps() { return large_steps_; }

private:
    static constexpr std::uint32_t gathered = 0xFFFFFFFF;

    struct Leaf {
        std::uint32_t first_move = 0;
        std::uint32_t move_count = 0;
        std::uint32_t first_access = 0;
        std::uint32_t access_count = 0;
        Standing standing;
    };

    struct Split {
        std::uint32_t first_root = 0;  // into `share_roots_`
        std::uint32_t shares = 0;
        bool is_started_finally = false;
    };

    // The moves of all of a split's shares in one state.
    struct Gathering {
        Node node{.count = Node::see_leaf, .detail = gathered};
        std::vector<PackedMove> moves;
        std::vector<RaceAccess> accesses;
        Standing standing;
    };

    // A thread with very many states seldom comes back to one, so the later ones share a few places.
    struct FarRoot {
        PartId own = 0;
        ThreadId thread{};
        Branch root;
    };

    [[nodiscard]] Branch& far_root(ThreadId thread, PartId own);
    const Node& find_slowly(ThreadId thread, PartId own, Word state, const Node* split);
    const Node& learn_invariant(int invariant, Word state);
    [[nodiscard]] bool is_worth_splitting() const;
    [[nodiscard]] Node add_split(bool is_started_finally);
    void attach_shares(const Split& split, Word state);
    [[nodiscard]] bool gather(const Split& split, Word state, Gathering& gathering);
    [[nodiscard]] Node add_leaf(const Share& share, bool is_started_finally);
    void count_lesson();

    LevelSpace* space_;
    Goals goals_;
    Packer packer_;
    Lesson lesson_;
    DecisionTrees trees_;
    LargeSteps large_steps_;
    Charge charge_;
    std::uint64_t most_bytes_;
    std::uint64_t trial_bytes_;  // when the table is this large, it must have been of use
    bool is_full_ = false;
    std::uint64_t states_ = 0;  // these two since it was emptied
    std::uint64_t lessons_ = 0;

    std::vector<std::vector<Branch>> roots_;  // by thread, then by its own part
    std::vector<FarRoot> far_roots_;
    std::vector<Branch> invariant_roots_;
    std::vector<Branch> share_roots_;
    std::vector<Split> splits_;
    std::vector<Leaf> leaves_;
    std::vector<PackedMove> moves_;
    std::vector<FieldPart> writes_;
    std::vector<RaceAccess> accesses_;
    std::vector<Gathering> gatherings_;  // by thread
};

}  // namespace interleave
