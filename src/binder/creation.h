// `new` and `with`, for all but arrays.
#pragma once
#include <string_view>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_new_object(Context c, const Node& node, const Type* type);
[[nodiscard]] const Term* bind_anonymous(Context c, const Node& node);
[[nodiscard]] const Term* bind_with(Context c, const Node& node);
// Finished, so that nothing more can set its read-only fields.
[[nodiscard]] const Term* sealed(Context c, const Term* object);
// What a tuple or an anonymous type calls an element that is given no name. It may be empty.
[[nodiscard]] std::string_view implied_name(const Node& value);

}  // namespace interleave::csharp
