// The body of a member, with all that the compiler adds to it.
#pragma once
#include "src/binder/context.h"

namespace interleave::csharp {

// Reports its problems to the session.
[[nodiscard]] const Body& bind_member(Session& session, const Member* member);

}  // namespace interleave::csharp
