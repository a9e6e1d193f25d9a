// One worker's cache of what single operations do to objects, for steps that run in lockstep.
#pragma once
#include <map>
#include <span>
#include <vector>

#include "solver/level/parts.h"
#include "src/machine/lockstep.h"
#include "src/machine/step.h"

namespace interleave {

class ObjectOperations final : private Memory {
public:
    // All three must outlive it.
    ObjectOperations(const Machine& machine, Parts& parts, Budget& budget);

    // As in LaneHost.
    void operate(ThreadId thread, int pc, std::span<const Value> operands, Lanes lanes, const Value* versions,
                 LaneOperation* operations);

private:
    [[nodiscard]] LaneOperation learn(ThreadId thread, int pc, std::span<const Value> operands, PartId version);

    [[nodiscard]] std::int32_t word(Address /*address*/) override { return 0; }
    [[nodiscard]] const ObjectState& object(ObjectId /*object*/) override { return object_; }
    [[nodiscard]] const Histories& histories() override { return no_histories_; }

    Parts* parts_;
    Charge charge_;
    std::uint64_t most_bytes_;
    Step step_;
    PartWriter writer_;
    ThreadState thread_;
    ObjectState object_;
    Histories no_histories_;
    std::vector<Value> key_;
    // By the thread, the pc and the operands, and then by version.
    std::map<std::vector<Value>, std::vector<LaneOperation>> known_;
};

}  // namespace interleave
