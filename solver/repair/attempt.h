// Loads an attempt at a repair under the headers that it is judged by.
#pragma once
#include <string>
#include <string_view>

#include "src/language/load.h"

namespace interleave {

// The attempt gets the original's headers, with the default kinds of win added to the goal. It
// needs none of its own. Throws InputError.
[[nodiscard]] Program load_attempt(const Program& original, const std::string& name, std::string_view bytes,
                                   const Overrides& overrides = {});

}  // namespace interleave
