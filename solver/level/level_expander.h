// Puts a state's moves together from its threads' cached ones.
#pragma once
#include <optional>
#include <span>
#include <vector>

#include "solver/level/move_table.h"

namespace interleave {

class LevelExpander final : public Expander {
public:
    explicit LevelExpander(LevelSpace& space);

    WinCode edges(Word state, std::vector<Edge>& edges) override;
    void expand(std::span<const Word> states, Batch& batch) override;

    // By thread; valid until the next call of any member.
    [[nodiscard]] std::span<const Standing> standings(Word state);

private:
    // level_expander.cpp
    std::uint32_t find_leaves(Word state);
    std::span<const Standing> found_standings();
    WinCode list_edges(Word state, std::vector<Edge>& edges);
    [[nodiscard]] bool starts_finally(Word state, int mover, const MoveTable::Outcome& outcome);

    // level_expander_batch.cpp
    template <bool fast_bit_fields>
    void expand_unfolded(std::span<const Word> states, Batch& batch);
    void expand_folded(std::span<const Word> states, Batch& batch);
    std::uint32_t add_targets(int thread, Word state, Batch& batch);
    void finish_state(Word state, std::uint32_t sum, std::size_t first_target, Batch& batch);
    void make_room(Batch& batch, std::size_t more) const;

    LevelSpace* space_;
    MoveTable table_;
    int thread_count_;
    bool has_invariants_;
    bool is_folded_;
    std::uint32_t first_tally_ = tally::holds_finally;
    int finally_ = -1;
    PartId finally_waiting_ = 0;
    PartId finally_started_ = 0;
    std::vector<std::uint32_t> leaves_;
    std::vector<Standing> standings_;
    std::vector<Edge> edges_;
    std::vector<Packer::Write> writes_;  // still to be made to the batch's targets
};

}  // namespace interleave
