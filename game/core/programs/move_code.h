// A program's moves as short strings, fit for an address: "0", "1:3,4", "0~1", "w1", "c0:5,0" and "h1:5,0".
// The thread is a serial. A hoist and a write-through give their variable and position before any choices.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/runtime/move.h"

namespace interleave::game {

[[nodiscard]] std::string move_code(const runtime::Move& move);
[[nodiscard]] std::vector<std::string> move_codes(std::span<const runtime::Move> moves);
[[nodiscard]] std::optional<runtime::Move> move_coded_as(std::string_view text);

}  // namespace interleave::game
