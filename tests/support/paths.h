// Where the checkout and the built program are.
#pragma once
#include <string>
#include <string_view>

namespace interleave::test {

// The absolute form of a path that counts from the project's root.
[[nodiscard]] std::string project_path(std::string_view relative = ".");
[[nodiscard]] std::string interleave_path();

}  // namespace interleave::test
