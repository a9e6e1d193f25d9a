// Writes a par into the bytes of a level file.
#pragma once
#include <string>
#include <string_view>

#include "src/language/program.h"

namespace interleave {

// `program` was loaded from `bytes`. Changes the value of `Par`, or adds the line after the last
// header, and keeps every other byte.
[[nodiscard]] std::string with_par(std::string_view bytes, const Program& program, int par);

}  // namespace interleave
