// Runs one step of one thread.
#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/code/code.h"
#include "src/machine/thread_moves.h"

namespace interleave {

// One object runs one step, with one list of choices.
class Step {
public:
    // A Random.Next past the end of `choices` takes its lowest value.
    Step(const Machine& machine, int thread, ThreadState state, Memory& memory, Narration narration,
         std::span<const int> choices = {});

    void run();
    // Goes to the first statement without beginning it.
    void arrive();
    // For an invariant's code.
    [[nodiscard]] bool holds();

    [[nodiscard]] const std::optional<Blockage>& blockage() const { return blockage_; }
    [[nodiscard]] Effect& effect() { return effect_; }
    // One past the highest value of each choice made.
    [[nodiscard]] const std::vector<int>& choice_ends() const { return choice_ends_; }
    [[nodiscard]] int statements_run() const { return statements_run_; }

private:
    // step.cpp
    void execute_until_stop();
    [[nodiscard]] bool ends_step(const Instruction& instruction);
    void execute(const Instruction& instruction);
    void execute_arithmetic(const Instruction& instruction);
    void begin_statement(const Instruction& instruction);
    void go_to_next_in_run(const Instruction& instruction);
    void block(std::optional<int> object = {});
    void stop(MoveResult result, const std::string& cause);
    void give(const Instruction& instruction, Value result);
    Value pop();
    [[nodiscard]] std::string quoted(const Expr& expr) const;

    // step_memory.cpp
    [[nodiscard]] std::int32_t read_word(int address);
    void write_word(const Instruction& instruction, PendingWrite write);
    void fence();
    void load_word(const Instruction& instruction);
    void store_word(const Instruction& instruction);
    void operate_on_variable(const Instruction& instruction);

    // step_builtins.cpp
    void call_builtin(const Instruction& instruction);
    void choose(const Instruction& instruction);
    void print(const Instruction& instruction);

    // step_objects.cpp
    void operate_on_object(const Instruction& instruction);
    void operate_on_monitor(const Instruction& instruction, int index, ObjectState& monitor);
    void wait_on_monitor(const Instruction& instruction, int index, ObjectState& monitor);
    void operate_on_reader_writer_lock(const Instruction& instruction, int index, ObjectState& lock);
    void operate_on_semaphore(const Instruction& instruction, int index, ObjectState& semaphore);
    void operate_on_event(const Instruction& instruction, int index, ObjectState& event);
    void operate_on_countdown(const Instruction& instruction, int index, ObjectState& countdown);
    void operate_on_barrier(const Instruction& instruction, int index, ObjectState& barrier);
    void operate_on_collection(const Instruction& instruction, int index, ObjectState& collection);
    void take_item(const Instruction& instruction, int index, ObjectState& collection);
    // `fault` follows the object's name in the cause.
    void stop_at_object(MoveResult result, int index, const std::string& fault);

    const Machine& machine_;
    const Code& code_;
    Memory& memory_;
    Effect effect_;
    std::vector<Value>& stack_;
    std::span<const int> choices_;
    std::vector<int> choice_ends_;
    std::optional<Blockage> blockage_;
    int thread_;
    int current_ = 0;  // the instruction being executed
    int statements_run_ = 0;
    bool narrates_;
    bool has_begun_ = false;
    bool has_accessed_ = false;
    bool is_over_ = false;
};

}  // namespace interleave
