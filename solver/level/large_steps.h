// Which steps and invariants are better run in lockstep than cached.
//
// The cache pays when a few lessons answer many states. So each lesson that looked at several fields counts against its
// instruction, and past a limit the cache steps aside.
#pragma once
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "solver/level/level_space.h"

namespace interleave {

// One worker's.
class LargeSteps {
public:
    // How one step or invariant is run.
    struct Plan {
        std::uint64_t effort = 0;  // that lessons have taken
        std::size_t lanes = 0;     // at once; 0 leaves it to the cache
        bool is_decided = false;
        std::int64_t credit = 0;  // lanes that were run, less a multiple of those given up
    };

    explicit LargeSteps(LevelSpace& space);

    void note_lesson(ThreadId thread, PartId own, int pc, std::size_t readings);
    void note_invariant_lesson(int invariant, std::size_t readings);
    void note_states(std::size_t states);
    // Of a run in lockstep.
    void note_run(Plan& plan, std::size_t lanes, std::size_t given_up) const;
    void note_run_too_large(Plan& plan, std::size_t lanes) const;

    [[nodiscard]] bool is_any_in_use() const { return is_any_in_use_; }
    // Fewer states than this are left to the cache.
    [[nodiscard]] std::size_t least_lanes() const { return is_forced_ ? 1 : 6; }
    // By the thread's part; null where there is none.
    [[nodiscard]] std::span<Plan* const> plans_of(ThreadId thread) const { return by_part_[thread]; }
    [[nodiscard]] Plan& invariant_plan(int invariant) { return invariants_[invariant]; }

private:
    [[nodiscard]] bool adds_up(Plan& plan, std::size_t readings);

    Charge charge_;
    bool is_forced_;
    bool has_room_;
    bool can_run_steps_;
    bool is_any_in_use_ = false;
    std::unordered_map<int, Plan> by_pc_;
    std::vector<std::vector<Plan*>> by_part_;
    std::vector<Plan> invariants_;
};

}  // namespace interleave
