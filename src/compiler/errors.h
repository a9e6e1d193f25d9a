// Turns what the compiler found into the errors that a user reads.
#pragma once
#include <vector>

#include "src/emit/emit.h"

namespace interleave::compiler {

// Throws CompileErrors, if anything was found. `files` are the user's, in order.
void refuse_if_any(const std::vector<emit::Finding>& findings, const std::vector<const Source*>& files);
[[noreturn]] void refuse(csharp::Place place, std::string cause);
[[nodiscard]] bool is_in_option(csharp::Place place);

}  // namespace interleave::compiler
