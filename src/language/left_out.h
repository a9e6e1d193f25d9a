// The C# that levels leave out, and what to write instead.
#pragma once
#include <optional>
#include <string>
#include <string_view>

namespace interleave {

// One of C#'s reserved words, so it can't be a level's own name either.
[[nodiscard]] bool is_left_out_keyword(std::string_view word);
// The whole cause for an error, if the word belongs to C# or .NET but not to levels.
[[nodiscard]] std::optional<std::string> left_out_cause(std::string_view word);
// What to write for a member of a .NET type that levels have, if the level language spells it another way.
[[nodiscard]] std::optional<std::string_view> instead_of_member(std::string_view owner, std::string_view member);
// "<what> is left out of the level language; <instead>".
[[nodiscard]] std::string left_out(std::string_view what, std::string_view instead);

}  // namespace interleave
