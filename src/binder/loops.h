// `while`, `do`, `for` and `foreach`, as labels and jumps.
#pragma once
#include <functional>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_while(Context c, const Node& node);
[[nodiscard]] const Term* bind_do(Context c, const Node& node);
[[nodiscard]] const Term* bind_for(Context c, const Node& node);
[[nodiscard]] const Term* bind_foreach(Context c, const Node& node);

using RoundMaker = std::function<const Term*(Context, const Value& element)>;
// A loop over a collection that may stand inside an expression.
[[nodiscard]] const Term* for_each_of(Context c, const Value& collection, const RoundMaker& round);
[[nodiscard]] const Type* iterated_type(Context c, const Value& collection);

}  // namespace interleave::csharp
