// Which states the Map shows, and the position that a click on each goes to.
#pragma once
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "game/core/model/call.h"
#include "game/core/model/play.h"

namespace interleave::game {

// The graph, from the level's start or, where that does not reach the player, from a later position.
[[nodiscard]] std::unique_ptr<Survey> survey_around(const Call& call, const Play& play);

// A state, or the end of the program that one of its arcs leads to.
struct MapNode {
    StateIndex state = 0;
    const Arc* end = nullptr;
    std::optional<api::Moves> moves;
};

class MapLayout {
public:
    // `way` carries on from the player's `moves`, and is shown before other states. The survey must outlive it.
    MapLayout(Survey& survey, const api::Moves& moves, const api::Moves& way);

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
    void add_path(const api::Moves& moves);
    void add_way(const api::Moves& moves, const api::Moves& way);
    void spread_from(std::size_t start, bool is_player);

    Survey* survey_;
    bool is_whole_;
    std::vector<MapNode> nodes_;
    std::map<Key, std::size_t> ids_;
    std::vector<std::size_t> path_;
};

}  // namespace interleave::game
