// Unary and binary operators: the language's own, those that types declare, and both lifted over null.
#pragma once
#include <string_view>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_unary(Context c, const Node& node);
[[nodiscard]] const Term* bind_binary(Context c, const Node& node);
// Any that works out both operands.
[[nodiscard]] const Term* operate(Context c, std::string_view symbol, const Value& left, const Value& right);
// Null if the operands' types declare none that fits.
[[nodiscard]] const Term* declared_operator(Context c, std::string_view symbol, const Values& operands);
[[nodiscard]] const Term* coalesce(Context c, const Term* left, const Value& right);

}  // namespace interleave::csharp
