// Lowers expressions.
#pragma once
#include "src/lower/lowering.h"

namespace interleave {

// Leaves the value on the stack, as one entry.
void lower_value(Lowering& lowering, const Expr& expr);
// Leaves nothing.
void lower_effect(Lowering& lowering, const Expr& expr);

}  // namespace interleave
