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
    std::uint32_t find_leaves(Word state);
    void read_leaves();
    WinCode list_edges(Word state, std::vector<Edge>& edges);

    template <bool fast_bit_fields>
    void expand_unfolded(std::span<const Word> states, Batch& batch);
    void expand_folded(std::span<const Word> states, Batch& batch);
    std::uint32_t add_targets(ThreadId thread, Word state, Batch& batch);
    void finish_state(Word state, std::uint32_t sum, std::size_t first_target, Batch& batch);
    void make_room(Batch& batch, std::size_t more) const;

    LevelSpace* space_;
    MoveTable table_;
    int thread_count_;
    bool has_invariants_;
    bool is_folded_;
    std::uint32_t first_tally_;
    ThreadId finally_{};
    PartId finally_waiting_ = 0;
    PartId finally_started_ = 0;
    std::vector<std::uint32_t> leaves_;
    std::vector<Standing> standings_;
    std::vector<RaceAccess> accesses_;
    std::vector<Edge> edges_;
};

}  // namespace interleave
