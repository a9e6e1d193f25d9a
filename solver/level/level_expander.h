// Puts a state's moves together from its threads' cached ones.
#pragma once
#include <memory>
#include <span>
#include <vector>

#include "solver/level/move_table.h"

namespace interleave {

class LaneExpander;

class LevelExpander final : public Expander {
public:
    explicit LevelExpander(LevelSpace& space);
    ~LevelExpander() override;

    WinCode edges(Word state, std::vector<Edge>& edges) override;
    void expand(std::span<const Word> states, Batch& batch) override;

    // By thread; valid until the next call of any member.
    [[nodiscard]] std::span<const Standing> standings(Word state);
    // The same, of the state that edges() has just been asked about.
    [[nodiscard]] std::span<const Standing> last_standings();

private:
    std::uint32_t find_leaves(Word state);
    void read_leaves();
    WinCode list_edges(Word state, std::vector<Edge>& edges);

    [[nodiscard]] bool expand_in_lanes(std::span<const Word> states);
    template <bool fast_bit_fields, bool has_lanes>
    void expand_each(std::span<const Word> states, Batch& batch);
    template <bool has_lanes>
    [[nodiscard]] bool invariants_hold(Word state, std::size_t index);
    std::uint32_t add_targets(ThreadId thread, Word state, Batch& batch);
    void expand_carefully(Word state, std::size_t first_target, Batch& batch);
    void make_room(Batch& batch, std::size_t more) const;

    LevelSpace* space_;
    MoveTable table_;
    int thread_count_;
    int invariant_count_;  // 0 unless they are a goal
    bool has_folded_threads_;
    std::unique_ptr<LaneExpander> lanes_;  // made at first use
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
