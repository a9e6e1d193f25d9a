// The operators, on a value in each lane.
#pragma once
#include "src/language/arithmetic.h"
#include "src/machine/convoys.h"

namespace interleave {

// `result` may be `left`. False if the operator throws in some lane.
[[nodiscard]] bool apply_in_lanes(Operator op, TypeKind operands, Lanes lanes, const Value* left, Cell right,
                                  Value* result);

}  // namespace interleave
