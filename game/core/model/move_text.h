// Moves as short strings, fit for an address: "0", "1:3,4", "w1", "c0:a[1]" and "s0:2".
#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/machine/move.h"

namespace interleave::game {

[[nodiscard]] std::string move_text(const Move& move);
[[nodiscard]] std::vector<std::string> move_texts(std::span<const Move> moves);
[[nodiscard]] std::optional<Move> parse_move(std::string_view text);

}  // namespace interleave::game
