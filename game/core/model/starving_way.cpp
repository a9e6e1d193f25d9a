#include "game/core/model/starving_way.h"

namespace interleave::game {

bool StarvingWays::is_ahead_of(StateIndex state) const {
    const RegionWin* region = wins_->region_ahead(state);
    return region != nullptr && region->needs_loop;
}

std::optional<StarvingWay> StarvingWays::from(StateIndex state, const api::Moves& position) {
    // Whether a way breaks a property hangs on the way before it too.
    if (wins_->region_ahead(state)->win != static_cast<WinCode>(WinKind::starvation)) return std::nullopt;
    api::Moves whole = position;
    for (const Arc* arc : wins_->shortest_trace(state)) {
        whole.push_back(survey_->move_of(whole, *arc));
        state = arc->target;
    }
    try {
        const api::Moves loop = survey_->starving_loop(whole, state, *budget_);
        whole.insert(whole.end(), loop.begin(), loop.end());
    } catch (const LimitReached&) {
        return std::nullopt;
    }
    if (!go_to(*play_, position)) return std::nullopt;
    api::Moves moves;
    for (const std::string& move : std::span(whole).subspan(position.size())) {
        if (play_->win() || play_->push(move)) break;
        moves.push_back(move);
    }
    if (play_->win() != WinKind::starvation) return std::nullopt;
    return StarvingWay{std::move(moves), play_->loop_start()};
}

}  // namespace interleave::game
