// Gives numbers and pieces of text their values.
#pragma once
#include <string>

#include "src/language/bind/typing.h"
#include "src/language/parse/syntax.h"

namespace interleave::language {

// `is_negated` lets the least int and long be written. Throws InputError.
[[nodiscard]] Expr number_literal(const Typing& typing, const Node& node, bool is_negated);
// One token of text, without its quotes and with its escapes resolved. Throws InputError.
[[nodiscard]] Expr text_literal(const Typing& typing, const Node& node);

}  // namespace interleave::language
