// Works out an invariant or a property's condition, which sees a whole state at once and leaves it as it is.
#pragma once
#include "src/runtime/mover.h"

namespace interleave::runtime {

// The result of a function of no arguments. Throws InputError, at that span of the level, if the function waits,
// chooses, does not end or changes a variable.
[[nodiscard]] Value look_at(const World& world, image::FunctionId function, Span place, Mover& mover, World& scratch);

}  // namespace interleave::runtime
