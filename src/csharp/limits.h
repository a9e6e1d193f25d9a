// The most that a C# file may hold. Past one of these it is bad input.
#pragma once
#include <cstddef>

namespace interleave::csharp {

inline constexpr std::size_t max_file_bytes = std::size_t{4} << 20;
// Later passes recurse over the tree, so each link of a chain counts too: an operator, a call or an `else if`.
inline constexpr int max_nesting = 500;

}  // namespace interleave::csharp
