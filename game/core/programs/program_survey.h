// The Map's graph of a program.
#pragma once
#include <memory>

#include "game/core/model/manual.h"
#include "game/core/model/survey.h"
#include "game/core/programs/stage.h"

namespace interleave::game {

// From the last of the moments. The stage and the manual must outlive it.
[[nodiscard]] std::unique_ptr<Survey> survey_from(const Stage& stage, const Manual& manual, Moments moments,
                                                  SearchOptions search);

}  // namespace interleave::game
