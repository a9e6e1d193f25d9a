// Folds a state's tokens into a tree, whose root is one word that names three branches. Neighbouring states share
// nearly all of those. Leaves and branches are padded to fixed sizes, so hashing and comparing them has no branch to
// guess.
#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "solver/heap/speller.h"
#include "solver/search/state_space.h"

namespace interleave::heap {

// Shared by all workers.
struct Trees {
    explicit Trees(Budget& budget) : leaves(budget), branches(budget) {}

    RowTable leaves;    // of tokens
    RowTable branches;  // of leaves, or with `top_bit`, of branches
    // The last branch that a root names by itself. Only a test lowers it.
    Word most_numbered = (Word{1} << 21) - 1;
};

// A root has this too, so that a search for `stuck` need not unfold each state.
[[nodiscard]] inline bool is_anyone_owed(Word root) {
    return (root & 1) != 0;
}

// For one worker. The look-ups of a fold miss the processor's cache, so many wait to be made together.
class Folder {
public:
    explicit Folder(Trees& trees) : trees_(&trees) {}

    // The root will be the next of those that finish() gives.
    void begin(const Spelling& spelling);
    [[nodiscard]] std::size_t begun() const { return folds_.size(); }
    void forget_from(std::size_t fold) { folds_.resize(fold); }
    // Appends a root for each fold that has begun.
    void finish(std::vector<Word>& roots);

    // The tokens last until the next call.
    [[nodiscard]] Words unfold(Word root);
    void prefetch(Word root) const;

private:
    static constexpr std::size_t leaf_size = 15;
    static constexpr std::size_t recent_count = 1 << 12;
    using Branch = std::array<std::uint32_t, 7>;  // with its size, a row of eight words

    // Its tokens, and last its id or their count.
    struct alignas(64) Leaf {
        std::array<std::uint32_t, leaf_size + 1> words{};
    };
    struct Fold {
        std::array<Branch, 3> branches{};
        std::array<std::uint32_t, 3> hashes{};
        std::size_t leaf_end = 0;
        bool is_anyone_owed = false;
    };

    void find_leaves();
    [[nodiscard]] Branch branch_over(Words leaves);
    [[nodiscard]] RowId id_of(const Branch& branch);
    void unfold_branch(RowId branch);

    Trees* trees_;
    std::vector<Leaf> recent_leaves_ = std::vector<Leaf>(recent_count);
    std::vector<std::uint32_t> ends_;
    std::vector<Leaf> leaves_;  // of all the folds that have begun
    std::vector<std::uint32_t> leaf_ids_;
    std::vector<std::uint32_t> missed_;
    std::vector<std::uint32_t> children_;
    std::vector<Fold> folds_;
    std::vector<std::uint32_t> tokens_;
    std::size_t token_count_ = 0;
};

}  // namespace interleave::heap
