// Iterators and `async` functions, whose code is a coroutine that a driver from the library resumes.
#pragma once
#include <vector>

#include "src/binder/context.h"

namespace interleave::csharp {

// Moves the function's code into a coroutine, and gives that one's copies of the parameters.
[[nodiscard]] std::vector<const Variable*> open_coroutine(Context c, bool yields, const Type* result);
// Makes the function's own body, which starts the coroutine.
void close_coroutine(Context c, const Type* result);
// The T of a Task<T> or ValueTask<T>; void for a plain one, or for void; otherwise null.
[[nodiscard]] const Type* awaited_result(Context c, const Type* result);

[[nodiscard]] const Term* bind_await(Context c, const Node& node);
[[nodiscard]] const Term* await_term(Context c, const Term* awaited);
[[nodiscard]] const Term* return_from_async(Context c, const Term* value);
[[nodiscard]] const Term* bind_yield(Context c, const Node& value);

}  // namespace interleave::csharp
