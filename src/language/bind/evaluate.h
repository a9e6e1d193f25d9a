// Works out values that must be known before any thread runs.
#pragma once
#include <string_view>
#include <vector>

#include "src/language/program.h"

namespace interleave::language {

// Of a scalar made of constants. `role` says what needs it, such as "an array's length". Throws InputError.
[[nodiscard]] Value constant_value(const Program& program, const Expr& expr, std::string_view role);
// Every scalar of a value that may also use the first values of the globals before `position`.
[[nodiscard]] std::vector<Value> first_value(const Program& program, const Expr& expr, std::uint32_t position);

}  // namespace interleave::language
