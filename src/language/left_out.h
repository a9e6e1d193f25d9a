// The C# that levels leave out, and what to write instead.
#pragma once
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace interleave {

// What the parser knows by its shape.
enum class Construct : std::uint8_t {
    generic_method,
    enum_size,
    constructor,
    struct_method,
    optional_parameter,
    switch_expression,
    lambda,
    several_dimensions,
    null_conditional,
    brackets,
    tuple,
    format,
    named_argument,
    nullable_type,
    awaiting_a_task,
    property,
    pattern,
    narrow_real,
    unsigned_number,
};

// One of C#'s reserved words, so it can't be a level's own name either.
[[nodiscard]] bool is_left_out_keyword(std::string_view word);

// Each of these gives the whole cause for an error, if the thing is C# but no part of levels.
[[nodiscard]] std::string left_out(Construct construct);
// A word of C# or .NET.
[[nodiscard]] std::optional<std::string> left_out_cause(std::string_view word);
// A class whose functions levels have, used as the type of an object.
[[nodiscard]] std::optional<std::string> left_out_as_type(std::string_view name);
// Characters that are no token of a level.
[[nodiscard]] std::optional<std::string> left_out_symbol(std::string_view symbol);
// `call` is spelt as in "Monitor.Enter".
[[nodiscard]] std::optional<std::string> left_out_overload(std::string_view call, int arguments);
// A line before the first section.
[[nodiscard]] std::optional<std::string> left_out_at_top(std::string_view line);

// What to write for a name, or for a member such as "Queue.TryPeek", that the level language spells another way.
[[nodiscard]] std::optional<std::string_view> instead_of(std::string_view name);

}  // namespace interleave
