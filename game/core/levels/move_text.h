// Moves as short strings, fit for an address: "0", "1:3,4", "0~1", "w1", "c0:a[1]", "s0:2" and "h1:stop".
#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "src/machine/machine.h"

namespace interleave::game {

[[nodiscard]] std::string move_text(const Machine& machine, const Move& move);
[[nodiscard]] std::vector<std::string> move_texts(const Machine& machine, std::span<const Move> moves);
[[nodiscard]] std::optional<Move> parse_move(const Machine& machine, std::string_view text);

}  // namespace interleave::game
