// What methods, lambdas and local functions have in common.
#pragma once
#include <vector>

#include "src/binder/context.h"

namespace interleave::csharp {

// Declares the parameters, and gives the context inside. `result` may be null unless the function yields.
[[nodiscard]] Context open_function(Context outer, Body& body, const MemberSyntax* syntax,
                                    const std::vector<Parameter>& parameters, const Type* result);
// A block, or the expression after `=>`.
[[nodiscard]] const Term* bind_code(Context c, const Node& code);
[[nodiscard]] const Term* bind_return(Context c, const Node* value);
// Converts what it returns, now that the result is known, and completes the body.
void close_function(Context c, const Term* code, const Type* result);
// Whether `close_function` would accept that result.
[[nodiscard]] bool can_return(Context c, const Term* code, const Type* result);

// So that the statements of a block can call it before it is declared.
void announce_local_function(Context c, const MemberSyntax& syntax);
void bind_local_function(Context c, const MemberSyntax& syntax);

}  // namespace interleave::csharp
