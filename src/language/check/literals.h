// Gives numbers, pieces of text and built-in constants their values.
#pragma once
#include <string>

#include "src/language/check/typing.h"
#include "src/language/parse/syntax.h"

namespace interleave::language {

// `is_negated` lets the least int and long be written. Throws InputError.
[[nodiscard]] Expr number_literal(const Typing& typing, const Node& node, bool is_negated);
// One token of text, without its quotes and with its escapes resolved. Throws InputError.
[[nodiscard]] Expr text_literal(const Typing& typing, const Node& node);
[[nodiscard]] Value extreme_value(TypeKind kind, bool greatest);

}  // namespace interleave::language
