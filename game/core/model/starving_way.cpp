#include "game/core/model/starving_way.h"

#include <algorithm>

#include "solver/analysis/level_wins.h"
#include "solver/search/budget.h"

namespace interleave::game {

bool StarvingWays::is_ahead_of(StateIndex state) const {
    const RegionWin* region = wins_->region_ahead(state);
    return region != nullptr && region->needs_loop;
}

std::optional<StarvingWay> StarvingWays::from(StateIndex state, std::span<const Move> position) {
    const std::vector<const Arc*> stem = wins_->shortest_trace(state);
    std::vector<Move> moves = moves_along(*level_, stem);
    try {
        const std::vector<Move>& loop = loop_at(stem.empty() ? state : stem.back()->target);
        moves.insert(moves.end(), loop.begin(), loop.end());
    } catch (const LimitReached&) {
        return std::nullopt;
    }
    go_to(position);
    for (const Move& move : moves) {
        if (play_.win() || play_.push(move)) break;
    }
    if (play_.win() != WinKind::starvation) return std::nullopt;
    moves.resize(play_.size() - position.size());
    return StarvingWay{std::move(moves), play_.loop().value_or(Loop{}).start};
}

const std::vector<Move>& StarvingWays::loop_at(StateIndex state) {
    if (victims_.empty()) victims_ = starving_threads(*level_, *budget_);
    if (!loops_.contains(state))
        loops_.emplace(state, starving_loop(*level_, state, ThreadId{victims_[state]}, *budget_));
    return loops_.at(state);
}

void StarvingWays::go_to(std::span<const Move> position) {
    std::size_t shared = 0;
    while (shared < std::min(play_.size(), position.size()) && play_.transition(shared).move == position[shared]) {
        ++shared;
    }
    play_.keep(shared);
    for (const Move& move : position.subspan(shared)) {
        if (play_.push(move)) break;
    }
}

}  // namespace interleave::game
