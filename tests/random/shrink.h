// Makes a level that shows a fault as small as it can.
#pragma once
#include <functional>
#include <string>

namespace interleave::random_levels {

// Drops lines, blocks and sections for as long as `shows_fault` holds. If that throws InputError, it doesn't hold.
[[nodiscard]] std::string shrink(const std::string& level, const std::function<bool(const std::string&)>& shows_fault);

}  // namespace interleave::random_levels
