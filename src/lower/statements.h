// Lowers statements.
#pragma once
#include "src/lower/lowering.h"

namespace interleave {

// Lowers Lowering::body, whose parameters are bound.
void lower_body(Lowering& lowering);

}  // namespace interleave
