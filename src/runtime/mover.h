// Makes the moves of one thread, one at a time, each in a copy of the world.
#pragma once
#include "src/runtime/interpreter.h"
#include "src/runtime/step.h"

namespace interleave::runtime {

class Mover {
public:
    explicit Mover(const Common& common) : tools_(common), step_(common, tools_), interpreter_(step_) {}

    // The world must stay as it is until the thread's last move has been made.
    void begin(const World& from, int thread);
    // False if there is no move left. The successor is not yet packed.
    [[nodiscard]] bool next(Successor& successor);
    void pack(Successor& successor);
    // Goes one way through the step. False if that is no move.
    [[nodiscard]] bool try_step(Successor& successor);

    // Runs a function of no arguments, with no other thread moving, in the world itself. Gives its thread.
    const Thread& run_alone(World& world, image::FunctionId function, bool only_looks, Successor& successor);
    // Takes a level's thread up to its first statement.
    void run_prologue(World& world, int thread);

    // After a move; or if the thread has none, as far as its step gets.
    [[nodiscard]] const World& world() const { return world_; }
    // Notes in the log each object that the next moves use, until it is given null.
    void log_uses(UseLog* log) { log_ = world_.objects.log = log; }
    // Gives that world away, for another's buffers.
    void hand_over(World& world) { world.swap(world_); }
    [[nodiscard]] Step& step() { return step_; }
    [[nodiscard]] Tools& tools() { return tools_; }

private:
    enum class Stage : std::uint8_t { steps, wake, write_throughs };

    void prepare(Successor& successor);
    [[nodiscard]] bool try_wake(Successor& successor);
    [[nodiscard]] bool try_write_through(Successor& successor, std::size_t pending);

    Tools tools_;
    Step step_;
    Interpreter interpreter_;
    World world_;
    const World* from_ = nullptr;
    UseLog* log_ = nullptr;
    int thread_ = 0;
    Stage stage_ = Stage::steps;
    std::size_t next_pending_ = 0;
};

// Whether a FINALLY is still held back.
[[nodiscard]] bool must_wait_for_others(const World& world, const Thread& thread);
Thread& add_thread(const Common& common, World& world, image::FunctionId function);

}  // namespace interleave::runtime
