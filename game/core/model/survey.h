// The state graph behind the Map, with the meaning of its states and arcs.
#pragma once
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "game/api/common.h"
#include "solver/analysis/win_map.h"
#include "solver/search/budget.h"

namespace interleave::game {

struct ArcView {
    int thread = 0;
    int line = 0;
    std::string text;
};

// A thread's number may depend on the way to a state, so a member that is about a state also takes a `position`
// that leads there, from the level's start.
class Survey {
public:
    Survey(std::size_t first_move, SearchOptions options) : skipped(first_move), budget(std::move(options)) {}
    virtual ~Survey() = default;

    [[nodiscard]] virtual const StateGraph& graph() const = 0;
    // Throws LimitReached.
    [[nodiscard]] virtual WinMap map_wins(Budget& limits) const = 0;
    // The arcs of the moves that were not skipped, for as long as the graph has them.
    [[nodiscard]] virtual std::vector<const Arc*> arcs_of(const api::Moves& position) = 0;
    [[nodiscard]] virtual std::string move_of(const api::Moves& position, const Arc& arc) = 0;
    // The moves from a state on a starving loop, round it. Throws LimitReached.
    [[nodiscard]] virtual api::Moves starving_loop(const api::Moves& position, StateIndex state, Budget& limits) = 0;

    [[nodiscard]] virtual ArcView view_of(const api::Moves& position, const Arc& arc) = 0;
    // Where each thread stands, then the shared values.
    [[nodiscard]] virtual std::vector<std::string> describe(const api::Moves& position, StateIndex state) = 0;
    // Of all the threads that the views so far have named.
    [[nodiscard]] virtual std::vector<std::string> thread_names() const = 0;

    const std::size_t skipped;  // the graph starts after so many of the player's moves
    Budget budget;
    std::vector<const Arc*> path;  // the player's
};

}  // namespace interleave::game
