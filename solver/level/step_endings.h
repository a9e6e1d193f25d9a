// What a search's rules make of the states in which the machine's steps leave a thread.
#pragma once
#include <memory>
#include <optional>

#include "solver/level/level_space.h"

namespace interleave {

// One worker's.
class StepEndings final : private Memory, private MoveSink {
public:
    // The space must outlive it.
    explicit StepEndings(LevelSpace& space);

    // The thread's part after a step from `before` to `after`. Nothing if the rules do more than change the thread by
    // what it holds itself, or if they end it.
    [[nodiscard]] std::optional<PartId> part_after(ThreadId thread, const ThreadState& before,
                                                   const ThreadState& after);

private:
    class OneStep;

    bool take(Effect& effect) override;
    [[nodiscard]] std::int32_t word(Address address) override;
    [[nodiscard]] const ObjectState& object(ObjectId object) override;
    [[nodiscard]] const Histories& histories() override;

    Parts* parts_;
    PartWriter writer_;
    Effect step_;
    std::unique_ptr<MoveSource> source_;  // it lists `step_`
    ObjectState no_object_;
    Histories no_histories_;
    bool has_looked_ = false;
    std::optional<PartId> part_;

    // The last answer, as the ways of a step mostly end alike.
    ThreadId thread_{-1};
    ThreadState before_;
    ThreadState after_;
};

}  // namespace interleave
