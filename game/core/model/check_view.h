// The designer's check of a draft, as the Workshop shows it.
#pragma once
#include <vector>

#include "game/api/workshop.h"
#include "game/core/model/listing.h"
#include "game/core/model/play.h"
#include "solver/check/check.h"

namespace interleave::game {

// `doubts` are the reader's. Of the check, all but the solution is used.
[[nodiscard]] api::WorkshopReport check_view(const Listing& listing, const std::vector<api::Problem>& doubts,
                                             const Advice& advice, const LevelCheck& check);

}  // namespace interleave::game
