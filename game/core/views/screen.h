// The level screen.
#pragma once
#include <cstdint>
#include <optional>

#include "game/core/views/parts.h"

namespace interleave::game {

// What searches have found out about a position.
struct Findings {
    bool solver_was_asked = false;
    std::optional<Ending> stuck;
    std::optional<std::uint64_t> proof_states;  // of a true claim
    std::optional<std::size_t> back_to;
    std::string remark;
};

// Records a win, unless the request is a preview.
[[nodiscard]] api::Screen screen_view(Call& call, PlayedLevel& position, const Findings& findings = {});

// Whether the player may be told unasked that no win is left, which shows that the level had one.
[[nodiscard]] bool warns_of_dead_ends(const Level& level);

}  // namespace interleave::game
