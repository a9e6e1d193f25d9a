// Makes the large steps of a batch of states in lockstep, and checks their large invariants.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solver/level/column_writer.h"
#include "solver/level/lane_memory.h"
#include "solver/level/large_steps.h"
#include "solver/level/object_operations.h"
#include "solver/level/step_endings.h"
#include "src/machine/lockstep.h"

namespace interleave {

// One worker's. What it leaves out is left to the cache.
class LaneExpander final : private LaneHost {
public:
    static constexpr std::uint32_t left_out = 0xFFFFFFFF;

    // All three must outlive it.
    LaneExpander(LevelSpace& space, Packer& packer, LargeSteps& plans);

    // Less than `most_lanes` where states have very many moves.
    [[nodiscard]] std::size_t most_states() const { return most_states_; }
    // At most so many states. The rest is about them, by index.
    void expand(std::span<const Word> states);

    // The thread's tally, or `left_out`.
    [[nodiscard]] std::uint32_t tally(ThreadId thread, std::size_t state) const { return tallies_[thread][state]; }
    [[nodiscard]] bool is_known_to_hold(int invariant, std::size_t state) const { return holding_[invariant][state]; }
    void drop_moves(std::size_t state) { is_dropped_[state] = true; }
    // Of the states that the batch covers.
    void add_targets(Batch& batch) const;

private:
    using Plan = LargeSteps::Plan;

    void expand_thread(ThreadId thread);
    void run_step(Plan& plan, Lanes lanes);
    void check_invariant(int invariant);
    void begin_run(Lanes lanes);
    void charge_buffers();

    const Value* read(Location location, Lanes lanes, Value* spare) override {
        return memory_.read(location, lanes, spare);
    }
    void read_each(Lanes lanes, Value* locations) override { memory_.read_each(lanes, locations); }
    void operate(int pc, std::span<const Value> operands, Lanes lanes, const Value* versions,
                 LaneOperation* operations) override {
        operations_.operate(thread_, pc, operands, lanes, versions, operations);
    }
    bool take(const ThreadState& thread, Lanes lanes, const LaneWrites& writes) override;
    void give_up(Lanes lanes) override;

    LevelSpace* space_;
    Packer* packer_;
    LargeSteps* plans_;
    Charge charge_;
    LaneMemory memory_;
    ObjectOperations operations_;
    ColumnWriter writer_;
    StepEndings endings_;
    Lockstep lockstep_;

    std::size_t most_states_ = most_lanes;
    std::size_t lanes_since_poll_ = 0;
    std::span<const Word> states_;
    std::vector<std::array<std::uint32_t, most_lanes>> tallies_;  // by thread
    std::vector<std::array<bool, most_lanes>> holding_;           // by invariant
    std::array<bool, most_lanes> is_dropped_{};
    std::vector<Word> targets_;
    std::vector<Lane> sources_;  // of the targets
    std::size_t target_count_ = 0;
    bool has_too_many_targets_ = false;

    std::vector<std::uint16_t> group_of_;  // by the thread's part, plus 1
    std::vector<std::pair<PartId, std::vector<Lane>>> groups_;

    // Of one run.
    ThreadId thread_{};
    PartId own_ = 0;
    ThreadState before_;
    std::array<bool, most_lanes> has_moved_{};
    std::array<bool, most_lanes> is_given_up_{};
};

}  // namespace interleave
