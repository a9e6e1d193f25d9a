// Runs one `atomic` or `await` step, or one invariant, in many states at once.
//
// An instruction is decoded once for all of them, and what is the same in all, such as a loop's counter, is computed
// once. It knows only the ordinary case, in which a way is blocked or leads to a state. It gives up any lane that does
// something else, and the Mover decides what that means.
#pragma once
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "src/machine/convoys.h"
#include "src/machine/machine.h"

namespace interleave {

// What an operation does to one version of an object.
struct LaneOperation {
    enum class Result : std::uint8_t { unknown, done, blocked, unusual };

    Result result = Result::unknown;
    std::int32_t version = 0;
    std::array<std::int32_t, 2> values{};  // that it leaves in place of its operands
};

// The states, and whoever wants their moves. Arrays are by lane.
class LaneHost {
public:
    virtual ~LaneHost() = default;

    // Gives `spare`, filled in, or values that last until the run ends.
    [[nodiscard]] virtual const Value* read(Location location, Lanes lanes, Value* spare) = 0;
    // Replaces each location with its value.
    virtual void read_each(Lanes lanes, Value* locations) = 0;
    // The Op::on_object at `pc`.
    virtual void operate(int pc, std::span<const Value> operands, Lanes lanes, const Value* versions,
                         LaneOperation* operations) = 0;

    // One move in each lane. False if there is no room for them.
    [[nodiscard]] virtual bool take(const ThreadState& thread, Lanes lanes, const LaneWrites& writes) = 0;
    // Whatever is taken of these lanes, before or after, means nothing.
    virtual void give_up(Lanes lanes) = 0;
};

// It keeps buffers, so no two workers share one.
class Lockstep {
public:
    // Both must outlive it.
    Lockstep(const Machine& machine, LaneHost& host);

    // Whether a thread's steps are all of its moves, and mean nothing but their changes.
    [[nodiscard]] static bool can_run_steps(const Machine& machine);

    // These give false if the run was too large, and then all of it means nothing. The moves come in no order.
    [[nodiscard]] bool run_step(const ThreadState& thread, Lanes lanes);
    // Gives up the lanes in which it may be false.
    [[nodiscard]] bool run_invariant(int function, Lanes lanes);

    [[nodiscard]] std::size_t bytes() const {
        return convoys_.bytes() + writes_.bytes() + (saved_.capacity() * sizeof(Value));
    }

private:
    class Driver;

    [[nodiscard]] bool run(const ThreadState& thread, Lanes lanes);
    // Until all lanes of the convoy, and of those that part from it, have ended.
    void run_to_end(Convoy& first);

    const Machine* machine_;
    LaneHost* host_;
    Convoys convoys_;
    LaneWrites writes_;
    std::vector<Value> saved_;  // columns, as they were before each open choice
    LaneValues spare_{};
    std::array<LaneOperation, most_lanes> operations_{};
    ThreadState ending_;

    bool is_invariant_ = false;
    bool notes_accesses_ = false;
    bool is_too_large_ = false;
    int open_choices_ = 0;
    int ways_ = 0;                 // no lane has more
    std::int64_t statements_ = 0;  // no lane has more, in all of its ways together
};

}  // namespace interleave
