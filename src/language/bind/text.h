// Binds what is printed, and the messages of asserts and exceptions.
#pragma once
#include <vector>

#include "src/language/bind/context.h"

namespace interleave::language {

// Whether it is text in quotes, or is joined to some.
[[nodiscard]] bool is_text(const Node& node);
// Adds its texts and the values between them, in order.
void add_pieces(const Context& in, const Node& node, std::vector<Expr>& pieces);
// The pieces of text, or of an exception's argument, that no step evaluates.
[[nodiscard]] std::vector<Expr> bind_message(const Context& in, const Node& node);

}  // namespace interleave::language
