// Writes a par into the bytes of a level file.
#pragma once
#include <span>
#include <string>
#include <string_view>

#include "src/language/program.h"

namespace interleave {

// `program` was loaded from `bytes`. Changes the value of `Par`, or adds the line after the last
// header, and keeps every other byte.
[[nodiscard]] std::string with_par(std::string_view bytes, const Program& program, int par);
// The same for a C# program, whose headers are comments.
[[nodiscard]] std::string with_par_comment(std::string_view bytes, std::span<const HeaderPlace> headers, int par);

}  // namespace interleave
