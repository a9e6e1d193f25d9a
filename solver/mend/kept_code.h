// Compares the named parts of two programs by their syntax, so layout and comments are free.
#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "solver/mend/outline.h"

namespace interleave::mend {

// A name stands for each type, member and top-level local function that has it.
// `Main` also stands for the top-level statements, without their local functions.
[[nodiscard]] bool has_code_named(const Outline& outline, std::string_view name);
// The attempt's line at which that code differs, or 0 if it is gone. Nothing if it is the same.
[[nodiscard]] std::optional<int> line_of_change(const Outline& original, const Outline& attempt, std::string_view name);
// A name of the original that the attempt takes for a type or an alias of its own, or a symbol that it undefines.
[[nodiscard]] std::optional<std::string> redefined_name(const Outline& original, const Outline& attempt);

}  // namespace interleave::mend
