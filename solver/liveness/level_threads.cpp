#include "solver/liveness/level_threads.h"

#include <memory>

#include "solver/level/level_expander.h"
#include "solver/liveness/liveness.h"

namespace interleave {

ThreadGraph::StandingReader LevelThreads::standing_reader() const {
    return [expander = std::make_shared<LevelExpander>(level_->space())](Word state) {
        return expander->standings(state);
    };
}

LabelFacts LevelThreads::facts(std::uint32_t label) const {
    return facts_of(level_->label(label));
}

Victims stuck_threads(const LevelGraph& level, Budget& budget) {
    return stuck_threads(LevelThreads(level), budget);
}

Victims starving_threads(const LevelGraph& level, Budget& budget) {
    return starving_threads(LevelThreads(level), budget);
}

std::vector<Move> starving_loop(const LevelGraph& level, StateIndex start, ThreadId victim, Budget& budget) {
    std::vector<Move> moves;
    for (const Arc& arc : starving_loop(LevelThreads(level), start, victim, budget))
        moves.push_back(level.label(arc.label).move);
    return moves;
}

}  // namespace interleave
