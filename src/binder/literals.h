// Numbers as they are written, and text that is put together.
#pragma once
#include <string_view>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_number(Context c, std::string_view written);
[[nodiscard]] const Term* bind_interpolation(Context c, const Node& node);
// `+` where either side is a string.
[[nodiscard]] const Term* concatenate(Context c, const Value& left, const Value& right);

}  // namespace interleave::csharp
