// One thread of a position, as a screen shows it.
#pragma once
#include "game/api/board.h"
#include "game/core/levels/board.h"
#include "game/core/levels/controls.h"

namespace interleave::game {

[[nodiscard]] api::ThreadView thread_view(const Board& board, const Playthrough& play, ThreadId thread,
                                          const ThreadControls& controls);

}  // namespace interleave::game
