// Finds the method that a run starts from.
#pragma once
#include <string>
#include <vector>

#include "src/compiler/test_methods.h"

namespace interleave::compiler {

// The top-level statements, or else each `Main`.
[[nodiscard]] std::vector<const csharp::Member*> find_mains(csharp::Symbols& symbols);
// `name` is as in Options. Throws InputError.
[[nodiscard]] EntryPoint find_entry_point(csharp::Symbols& symbols, const std::string& name, const Source& first_file);

}  // namespace interleave::compiler
