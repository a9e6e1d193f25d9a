// The Map's graph of a level.
#pragma once
#include <memory>

#include "game/core/levels/playthrough.h"
#include "game/core/model/survey.h"

namespace interleave::game {

// From the state after `skipped` of the moves.
[[nodiscard]] std::unique_ptr<Survey> survey_of(const Playthrough& play, std::size_t skipped, SearchOptions search);

}  // namespace interleave::game
