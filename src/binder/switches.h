// `switch`, as a statement and as an expression.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] Value bind_switch_expression(Context c, const Node& node);
[[nodiscard]] const Term* bind_switch_statement(Context c, const Node& node);
[[nodiscard]] const Term* bind_goto_case(Context c, const Node& node);

}  // namespace interleave::csharp
