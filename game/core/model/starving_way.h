// From a state that heads for starvation to the win itself: to a starving loop, and round it.
#pragma once
#include <memory>
#include <optional>

#include "game/core/model/play.h"

namespace interleave::game {

struct StarvingWay {
    api::Moves moves;            // none if the position is already won
    std::size_t loop_start = 0;  // counts from the level's start
};

class StarvingWays {
public:
    // The last three must outlive it.
    StarvingWays(const Play& play, Survey& survey, const WinMap& wins, Budget& budget)
        : survey_(&survey), wins_(&wins), budget_(&budget), play_(play.copy()) {}

    [[nodiscard]] bool is_ahead_of(StateIndex state) const;
    // The position's moves lead to the state. They matter, since the loop may close on one of them.
    // Nothing if a limit hides the loop.
    [[nodiscard]] std::optional<StarvingWay> from(StateIndex state, const api::Moves& position);

private:
    Survey* survey_;
    const WinMap* wins_;
    Budget* budget_;
    std::unique_ptr<Play> play_;
};

}  // namespace interleave::game
