// What to say about a name that nothing declares.
#pragma once
#include <optional>
#include <string>
#include <string_view>

#include "src/symbols/declarations.h"

namespace interleave::csharp::tables {

// Whether .NET has it, though the library may not. An error then names the type in it, which says more.
[[nodiscard]] bool is_dotnet_namespace(std::string_view space);
[[nodiscard]] std::string left_out_cause(std::string_view what);
// `arity` is the number of type arguments, if it is known.
[[nodiscard]] std::string explain_unknown(Declarations& declarations, std::string_view name,
                                          std::optional<std::size_t> arity);

}  // namespace interleave::csharp::tables
