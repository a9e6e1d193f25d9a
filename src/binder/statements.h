// Checks a statement.
#pragma once
#include <span>

#include "src/binder/context.h"

namespace interleave::csharp {

using Statements = std::span<const Node* const>;

[[nodiscard]] const Term* bind_statement(Context c, const Node& node);
// In a scope of its own, as the body of an `if` or a loop is.
[[nodiscard]] const Term* bind_embedded(Context c, const Node& node);
// Makes the labels and local functions of a block known, before `bind_statements` checks it in that scope.
void announce_statements(Context c, Statements statements);
[[nodiscard]] const Term* bind_statements(Context c, Statements statements);
// The test of an `if` or a loop, which is a step of its own.
[[nodiscard]] const Term* bind_statement_test(Context c, const Node& node);
// Declares one variable of a declaration, and gives the term that starts it.
[[nodiscard]] const Term* bind_declarator(Context c, const Node& declaration, const Node& declarator);

}  // namespace interleave::csharp
