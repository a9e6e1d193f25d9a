// Joins the liveness analyses to the map of wins, and turns moves into arcs and back.
#include "solver/analysis/level_wins.h"

#include <algorithm>
#include <utility>

#include "solver/liveness/liveness.h"
#include "solver/temporal/level_properties.h"

namespace interleave {
namespace {

void add_region(WinKind kind, const Victims& victims, std::vector<RegionWin>& regions) {
    RegionWin region{.win = static_cast<WinCode>(kind), .needs_loop = kind == WinKind::starvation};
    region.states.reserve(victims.size());
    for (const std::int16_t victim : victims) region.states.push_back(victim != no_victim);
    regions.push_back(std::move(region));
}

// Under tso a write-through need not name its variable.
bool is_same_move(const Move& labelled, Move given) {
    if (!given.variable) given.variable = labelled.variable;
    return labelled == given;
}

}  // namespace

WinMap map_wins(const LevelGraph& level, Budget& budget, std::span<const Move> played) {
    const Goals goals = level.machine().rules().goals;
    std::vector<RegionWin> regions;
    if (goals.has(WinKind::stuck)) add_region(WinKind::stuck, stuck_threads(level, budget), regions);
    if (goals.has(WinKind::starvation)) add_region(WinKind::starvation, starving_threads(level, budget), regions);
    if (goals.has(WinKind::property)) {
        const Past past = temporal::past_of(level.machine(), played);
        regions.push_back({.win = static_cast<WinCode>(WinKind::property),
                           .states = temporal::properties_of(level, budget).breaking_states(past),
                           .needs_loop = true});
    }
    return WinMap(level.graph(), std::move(regions));
}

std::vector<const Arc*> follow_moves(const LevelGraph& level, std::span<const Move> moves) {
    std::vector<const Arc*> path;
    for (const Move& move : moves) {
        const auto arcs = level.graph().arcs_from(path.empty() ? 0 : path.back()->target);
        const auto taken = std::ranges::find_if(
            arcs, [&](const Arc& arc) { return !arc.is_cut() && is_same_move(level.label(arc.label).move, move); });
        if (taken == arcs.end()) break;
        path.push_back(&*taken);
    }
    return path;
}

std::vector<Move> moves_along(const LevelGraph& level, std::span<const Arc* const> arcs) {
    std::vector<Move> moves;
    moves.reserve(arcs.size());
    for (const Arc* arc : arcs) moves.push_back(level.label(arc->label).move);
    return moves;
}

}  // namespace interleave
