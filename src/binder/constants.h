// The values of `const` fields and locals, and of enums' members.
#pragma once
#include <string_view>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* constant_of(Session& session, const Member* member);
[[nodiscard]] const Term* use_constant(Context c, const MemberUse& field);
// Of the initializer, or of what -D puts in its place. `owner` is empty for a local.
[[nodiscard]] const Term* bind_constant(Context c, std::string_view owner, std::string_view name,
                                        const Node& initializer, const Type* type);
// The same constant, as if it were written here.
[[nodiscard]] const Term* constant_here(Context c, const Term* constant);

}  // namespace interleave::csharp
