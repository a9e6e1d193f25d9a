// Which states the Map shows, and the position that a click on each goes to.
#pragma once
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "game/core/model/call.h"
#include "game/core/model/playthrough.h"
#include "solver/level/level_graph.h"
#include "solver/search/budget.h"

namespace interleave::game {

// The graph, from the level's start or, where that does not reach the player, from a later position.
struct Survey {
    Survey(const Playthrough& play, std::size_t first_move, SearchOptions options);
    // The arcs of a position's moves, from the first that the graph has.
    [[nodiscard]] std::vector<const Arc*> arcs_of(std::span<const Move> position) const;

    std::size_t skipped;
    Budget budget;
    LevelGraph level;
    std::vector<const Arc*> path;  // the player's
};

[[nodiscard]] std::unique_ptr<Survey> survey_around(const Call& call, const Playthrough& play);

// A state, or the end of the program that one of its arcs leads to.
struct MapNode {
    StateIndex state = 0;
    const Arc* end = nullptr;
    std::optional<std::vector<Move>> moves;
};

class MapLayout {
public:
    // `way` carries on from the player's `moves`, and is shown before other states. The survey must outlive it.
    MapLayout(const Survey& survey, std::span<const Move> moves, std::span<const Move> way);

    [[nodiscard]] bool is_whole() const { return is_whole_; }
    [[nodiscard]] const std::vector<MapNode>& nodes() const { return nodes_; }
    [[nodiscard]] const std::vector<std::size_t>& path() const { return path_; }
    [[nodiscard]] std::span<const Arc> arcs_of(const MapNode& node) const;
    // The node that an arc leads to, if it is shown.
    [[nodiscard]] std::optional<std::size_t> target_of(const Arc& arc) const;

private:
    using Key = std::pair<StateIndex, const Arc*>;

    static Key key_of(const Arc& arc) { return arc.leads_to_state() ? Key{arc.target, nullptr} : Key{0, &arc}; }
    std::size_t add(StateIndex from, const Arc* arc);
    void number_all();
    void add_path(std::span<const Move> moves);
    void add_way(std::span<const Move> moves, std::span<const Move> way);
    void spread_from(std::size_t start, bool is_player);

    const Survey* survey_;
    bool is_whole_;
    std::vector<MapNode> nodes_;
    std::map<Key, std::size_t> ids_;
    std::vector<std::size_t> path_;
};

}  // namespace interleave::game
