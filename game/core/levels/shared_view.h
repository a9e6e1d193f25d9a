// The shared variables of a position, as a screen shows them.
#pragma once
#include "game/api/board.h"
#include "game/core/levels/controls.h"
#include "game/core/levels/playthrough.h"
#include "game/core/model/manual.h"

namespace interleave::game {

[[nodiscard]] api::Variable variable_view(const std::string& name, const std::string& type, const std::string& value,
                                          const std::string& was);
[[nodiscard]] std::vector<api::SharedVariable> shared_view(const Playthrough& play,
                                                           std::span<const ThreadControls> controls,
                                                           const Manual& manual);

}  // namespace interleave::game
