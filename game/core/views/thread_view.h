// The threads and the shared variables of a position, as a screen shows them.
#pragma once
#include "game/core/call.h"
#include "game/core/model/board.h"
#include "game/core/model/playthrough.h"

namespace interleave::game {

// Tries moves on the playthrough, and takes them back.
[[nodiscard]] Json thread_view(const Board& board, Playthrough& play, int thread, Outcome outcome);
[[nodiscard]] Json shared_view(const Playthrough& play, const Manual& manual);

}  // namespace interleave::game
