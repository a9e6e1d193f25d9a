// The pieces that error messages are made of.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace interleave {

using Names = std::vector<std::string_view>;

// In backticks, and cut short if it is long.
[[nodiscard]] std::string in_ticks(std::string_view text);
// "`a`, `b` or `c`", and cut short if there are many.
[[nodiscard]] std::string one_of(const Names& names);
// "; did you mean `x`?", or nothing if no name is near.
[[nodiscard]] std::string did_you_mean(std::string_view typo, const Names& known);
// The nearest name if there is one, and otherwise the choices.
[[nodiscard]] std::string nearest_or_choices(std::string_view typo, const Names& known);
// "<what> passes the limit of 256".
[[nodiscard]] std::string past_limit(std::string_view what, std::int64_t limit);

}  // namespace interleave
