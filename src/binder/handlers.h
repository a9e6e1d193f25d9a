// The statements that do something however their bodies are left: `try`, `using`, `lock` and `atomic`.
#pragma once
#include <functional>

#include "src/binder/context.h"

namespace interleave::csharp {

[[nodiscard]] const Term* bind_try(Context c, const Node& node);
[[nodiscard]] const Term* bind_rethrow(Context c);
[[nodiscard]] const Term* bind_using(Context c, const Node& node);
// Declares the variables, and disposes of them after the body.
[[nodiscard]] const Term* bind_resources(Context c, const Node& declaration, bool is_async,
                                         const std::function<const Term*()>& bind_body);
// Null if there is never anything to do.
[[nodiscard]] const Term* dispose_enumerator(Context c, const Term* enumerator, bool is_async);
[[nodiscard]] const Term* bind_lock(Context c, const Node& node);
[[nodiscard]] const Term* bind_atomic(Context c, const Node& node);

}  // namespace interleave::csharp
