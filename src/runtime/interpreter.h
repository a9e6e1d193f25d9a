// Runs the instructions of a step.
#pragma once
#include "src/runtime/loop_watch.h"
#include "src/runtime/step.h"

namespace interleave::runtime {

class Interpreter {
public:
    explicit Interpreter(Step& step) : step_(step) {}

    // Until the step's status is no longer `running`.
    void run();

private:
    void run_other(const image::Instruction& instruction);

    void begin_statement();
    void access(const image::Instruction& instruction);
    void new_array(const image::Instruction& instruction);
    void check_element();
    void seal();
    void call(image::FunctionId function);
    void call_virtual(const image::Instruction& instruction);
    void call_delegate(const image::Instruction& instruction);
    void jump_back(int target);
    void return_value();
    void end_thread();

    Step& step_;
    LoopWatch watch_;
};

}  // namespace interleave::runtime
