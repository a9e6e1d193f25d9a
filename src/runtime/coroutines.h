// A coroutine is an object that holds a frame: its function, its pc, and then its locals and operands.
#pragma once
#include "src/runtime/step.h"

namespace interleave::runtime {

// Each takes its operands from the stack.
void new_coroutine(Step& step, image::FunctionId function);
void resume(Step& step);
void suspend(Step& step);

// Its frame has returned or thrown, and is about to be popped.
void finish_coroutine(Step& step, const Frame& frame);

}  // namespace interleave::runtime
