// Works out the type arguments that a call leaves unsaid.
#pragma once
#include <optional>

#include "src/binder/context.h"

namespace interleave::csharp {

// Each argument goes to the target of the same index.
[[nodiscard]] std::optional<Types> infer(Context c, const Types& parameters, const Values& arguments,
                                         const Types& targets);
// The one of their types that all the others convert to, or null.
[[nodiscard]] const Type* common_type(Context c, const Values& values);

}  // namespace interleave::csharp
