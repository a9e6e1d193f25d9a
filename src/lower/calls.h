// Lowers calls of methods and of built-ins. Each leaves its result on the stack.
#pragma once
#include "src/lower/lowering.h"

namespace interleave {

void lower_call(Lowering& lowering, const Expr& call);
void lower_builtin(Lowering& lowering, const Expr& call, bool discards);

// An operation on the handle on top of the stack.
[[nodiscard]] Instruction object_instruction(Lowering& lowering, Builtin builtin, const Expr& expr);

}  // namespace interleave
