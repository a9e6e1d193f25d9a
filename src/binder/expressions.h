// Checks an expression.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

// It may be a type, a namespace, or a property that is not yet read.
[[nodiscard]] Value bind_any(Context c, const Node& node);
[[nodiscard]] Value bind_value(Context c, const Node& node);
// With its own type.
[[nodiscard]] const Term* bind_term(Context c, const Node& node);
[[nodiscard]] const Term* bind_as(Context c, const Node& node, const Type* type);
[[nodiscard]] const Term* bind_test(Context c, const Node& node);
[[nodiscard]] const Term* as_test(Context c, const Value& value);
[[nodiscard]] bool is_statement_expression(const Node& node);
// Alternatives whose type is the one that they have in common, or the one that their use gives.
[[nodiscard]] Value branches(Context c, Values items, std::function<const Term*(const Type*, Terms)> build);
[[nodiscard]] const Term* throw_term(Context c, const Node& exception, const Type* type);
const Term* refuse_left_out(Context c, const Node& node);

}  // namespace interleave::csharp
