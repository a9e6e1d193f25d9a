// From a state that heads for starvation to the win itself: to a starving loop, and round it.
#pragma once
#include <map>
#include <optional>
#include <vector>

#include "game/core/model/playthrough.h"
#include "solver/analysis/win_map.h"
#include "solver/liveness/liveness.h"

namespace interleave::game {

struct StarvingWay {
    std::vector<Move> moves;     // none if the position is already won
    std::size_t loop_start = 0;  // counts from the level's start
};

class StarvingWays {
public:
    // All must outlive it.
    StarvingWays(const LevelGraph& level, const WinMap& wins, Budget& budget)
        : level_(&level), wins_(&wins), budget_(&budget), play_(level.machine()) {}

    [[nodiscard]] bool is_ahead_of(StateIndex state) const;
    // The position's moves lead to the state. They matter, since the loop may close on one of them.
    // Nothing if a limit hides the loop.
    [[nodiscard]] std::optional<StarvingWay> from(StateIndex state, std::span<const Move> position);

private:
    const std::vector<Move>& loop_at(StateIndex state);
    void go_to(std::span<const Move> position);

    const LevelGraph* level_;
    const WinMap* wins_;
    Budget* budget_;
    Playthrough play_;
    Victims victims_;
    std::map<StateIndex, std::vector<Move>> loops_;
};

}  // namespace interleave::game
