// Picks the machine that a text is played on.
#pragma once
#include <memory>

#include "game/core/model/manual.h"
#include "game/core/model/playable.h"

namespace interleave::game {

// A file of tests has no `Main`, so its first test is played. This and the next throw InputError.
[[nodiscard]] Script with_an_entry(Script script);
// The manual must outlive the result.
[[nodiscard]] std::shared_ptr<const Playable> load_playable(const Script& script, const Manual& manual);

}  // namespace interleave::game
