// Tells static field initializers that may as well run before the program starts.
#pragma once
#include "src/emit/names.h"

namespace interleave::emit {

// Whether it runs none of the user's code, starts no thread, makes no choice, and does the same whenever it runs and
// on whatever thread. In doubt it is false, which costs only steps.
[[nodiscard]] bool is_quiet(const Body& static_constructor);

}  // namespace interleave::emit
