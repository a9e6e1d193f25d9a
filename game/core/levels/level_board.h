// A level whose variables and threads are all known at the start.
#pragma once
#include <memory>

#include "game/core/model/manual.h"
#include "game/core/model/playable.h"

namespace interleave::game {

// The manual must outlive it.
[[nodiscard]] std::shared_ptr<const Playable> playable_level(Program program, const Manual& manual);

}  // namespace interleave::game
