// `a[i]`, of arrays and indexers, with `^` and `..`.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] Value bind_index(Context c, const Node& node);
[[nodiscard]] Value index_into(Context c, const Value& target, const Values& arguments);
[[nodiscard]] const Term* bind_range(Context c, const Node& node);
// An array's index or length, as a long.
[[nodiscard]] const Term* as_index(Context c, const Value& value);
// Its `Length` or `Count`.
[[nodiscard]] const Term* length_of(Context c, const Value& target);
[[nodiscard]] const Term* range_of(Context c, const Value& from, const Value& to);

}  // namespace interleave::csharp
