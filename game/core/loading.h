// Picks the machine that a text is played on.
#pragma once
#include <memory>

#include "game/core/model/manual.h"
#include "game/core/model/playable.h"

namespace interleave::game {

// The manual must outlive the result. Throws InputError.
[[nodiscard]] std::shared_ptr<const Playable> load_playable(const Script& script, const Manual& manual);

}  // namespace interleave::game
