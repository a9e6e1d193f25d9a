// The win screen. Showing a win records it, unless the position is a preview.
#pragma once
#include "game/core/views/parts.h"

namespace interleave::game {

// `end` is a win.
[[nodiscard]] api::Win break_view(Call& call, const PlayedLevel& position, const Ending& end);
[[nodiscard]] api::Win proof_view(Call& call, const PlayedLevel& position, std::uint64_t states);

// The id of its entry in the Manual.
[[nodiscard]] std::string page_of(WinKind kind);

}  // namespace interleave::game
