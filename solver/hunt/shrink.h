// Makes a winning run shorter, and gives it fewer switches.
#pragma once
#include "solver/hunt/run.h"

namespace interleave::hunt {

// The terrain must have kept `won`, and keeps the best that is found within about so much work or a limit.
void shrink(Run won, Player& player, std::uint64_t work);

}  // namespace interleave::hunt
