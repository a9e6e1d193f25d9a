// The handler of each request of the Capture the Flag chapter.
#pragma once
#include "game/api/ctf.h"
#include "game/core/model/call.h"

namespace interleave::game {

api::CtfMenu answer(Call& call, const api::CtfMenuRequest& request);
api::PuzzleView answer(Call& call, const api::CtfPuzzleRequest& request);
api::PuzzleHints answer(Call& call, const api::CtfHintRequest& request);
api::MatchView answer(Call& call, const api::CtfWatchRequest& request);
api::Outcomes answer(Call& call, const api::CtfOutcomesRequest& request);

}  // namespace interleave::game
