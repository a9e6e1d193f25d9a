// Settles what C# leaves ambiguous by looking at the tokens ahead. Nothing is parsed twice.
#pragma once
#include <cstdint>

#include "src/csharp/reader.h"

namespace interleave::csharp {

// After `is` and `as`, a `*` multiplies and a `?` may start a conditional.
enum class TypeUse : std::uint8_t { declared, tested };

// Each `end_of` is the index after what starts at `start`, or 0 if no such thing starts there.
[[nodiscard]] TokenIndex end_of_type(Reader& in, TokenIndex start, TypeUse use = TypeUse::declared);
[[nodiscard]] TokenIndex end_of_type_arguments(Reader& in, TokenIndex start);
// Of `[]` or `[,]`.
[[nodiscard]] TokenIndex end_of_rank(const Reader& in, TokenIndex start);
// Of a type and an identifier.
[[nodiscard]] TokenIndex end_of_typed_name(Reader& in, TokenIndex start);
// `start` itself if there are none.
[[nodiscard]] TokenIndex after_attributes(const Reader& in, TokenIndex start);

[[nodiscard]] bool marks_nullable(const Reader& in, TokenIndex index, TypeUse use);
[[nodiscard]] bool starts_expression(const Token& token);
// An identifier that does not join what is before it to more, as `when`, `or` and `with` do.
[[nodiscard]] bool is_plain_identifier(const Reader& in, TokenIndex index);

// These ask about the current token.
[[nodiscard]] bool at_type_arguments_of_value(Reader& in);
[[nodiscard]] bool at_cast(Reader& in);
[[nodiscard]] bool at_lambda(Reader& in);
[[nodiscard]] bool at_await(const Reader& in);
[[nodiscard]] bool at_query(Reader& in);
[[nodiscard]] bool at_conditional_access(const Reader& in);
[[nodiscard]] bool at_scoped(Reader& in);

}  // namespace interleave::csharp
