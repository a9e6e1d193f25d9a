#include "game/core/model/map_layout.h"

namespace interleave::game {
namespace {

constexpr std::size_t most_states_shown_whole = 300;
constexpr std::size_t states_shown_of_a_part = 80;
constexpr std::size_t moves_shown_behind = 12;
constexpr std::size_t states_shown_of_a_way = 36;
constexpr std::uint64_t most_states_searched = 400'000;

bool fits_whole(const Survey& survey) {
    const StateGraph& graph = survey.graph();
    return survey.skipped == 0 && graph.expanded == graph.size() && graph.size() <= most_states_shown_whole;
}

}  // namespace

std::unique_ptr<Survey> survey_around(const Call& call, const Play& play) {
    constexpr double share_of_time = 0.3;
    const auto survey_after = [&](std::size_t skipped) {
        SearchOptions search = call.search_up_to(most_states_searched);
        if (search.timeout) *search.timeout *= share_of_time;
        std::unique_ptr<Survey> made = play.survey_after(skipped, std::move(search));
        made->path = made->arcs_of(play.moves());
        return made;
    };
    std::unique_ptr<Survey> survey = survey_after(0);
    const bool reaches_player =
        survey->path.size() == play.size() &&
        (play.size() == 0 || play.program_ended() || survey->path.back()->target < survey->graph().expanded);
    if (reaches_player) return survey;
    survey.reset();
    return survey_after(play.size() - 1);
}

MapLayout::MapLayout(Survey& survey, const api::Moves& moves, const api::Moves& way)
    : survey_(&survey), is_whole_(fits_whole(survey)) {
    if (is_whole_) number_all();
    add_path(moves);
    const std::size_t first_on_way = nodes_.size();
    if (!is_whole_) add_way(moves, way);
    const std::size_t last_on_way = nodes_.size();
    // A click goes on from as late in the player's game as it can.
    for (auto node = path_.rbegin(); node != path_.rend(); ++node) spread_from(*node, node == path_.rbegin());
    for (std::size_t node = first_on_way; node < last_on_way; ++node) spread_from(node, false);
}

std::span<const Arc> MapLayout::arcs_of(const MapNode& node) const {
    return node.end == nullptr ? survey_->graph().arcs_from(node.state) : std::span<const Arc>();
}

std::optional<std::size_t> MapLayout::target_of(const Arc& arc) const {
    const auto found = ids_.find(key_of(arc));
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

// No arc stands for the graph's first state.
std::size_t MapLayout::add(StateIndex from, const Arc* arc) {
    const Key key = arc == nullptr ? Key{0, nullptr} : key_of(*arc);
    const auto [known, is_new] = ids_.emplace(key, nodes_.size());
    if (is_new) nodes_.push_back({key.second == nullptr ? key.first : from, key.second});
    return known->second;
}

// From the start, so that the numbers don't depend on where the player is.
void MapLayout::number_all() {
    for (std::size_t next = add(0, nullptr); next < nodes_.size(); ++next) {
        const StateIndex from = nodes_[next].state;
        for (const Arc& arc : arcs_of(nodes_[next])) {
            if (!arc.is_cut()) add(from, &arc);
        }
    }
}

void MapLayout::add_path(const api::Moves& moves) {
    const std::vector<const Arc*>& arcs = survey_->path;
    for (std::size_t made = 0; made <= arcs.size(); ++made) {
        if (!is_whole_ && made + moves_shown_behind < arcs.size()) continue;
        path_.push_back(add(made < 2 ? 0 : arcs[made - 2]->target, made == 0 ? nullptr : arcs[made - 1]));
        const auto position = std::span(moves).first(survey_->skipped + made);
        nodes_[path_.back()].moves.emplace(position.begin(), position.end());
    }
}

void MapLayout::add_way(const api::Moves& moves, const api::Moves& way) {
    api::Moves whole = moves;
    whole.insert(whole.end(), way.begin(),
                 way.begin() + std::min<std::ptrdiff_t>(std::ssize(way), states_shown_of_a_way));
    const std::vector<const Arc*> arcs = survey_->arcs_of(whole);
    for (std::size_t index = survey_->path.size(); index < arcs.size(); ++index) {
        const std::size_t id = add(index == 0 ? 0 : arcs[index - 1]->target, arcs[index]);
        const auto position = std::span(whole).first(survey_->skipped + index + 1);
        if (!nodes_[id].moves) nodes_[id].moves.emplace(position.begin(), position.end());
    }
}

// Of a part, most is ahead of the player, and the rest shows the turns not taken.
void MapLayout::spread_from(std::size_t start, bool is_player) {
    const std::size_t room = states_shown_of_a_part - (is_player ? moves_shown_behind : 0);
    std::vector<std::size_t> queue{start};
    for (std::size_t next = 0; next < queue.size() && (is_whole_ || is_player || next == 0); ++next) {
        const MapNode from = nodes_[queue[next]];
        for (const Arc& arc : arcs_of(from)) {
            const std::optional<std::size_t> known = target_of(arc);
            if (arc.is_cut() || (known && nodes_[*known].moves)) continue;
            if (!is_whole_ && nodes_.size() >= room) return;
            queue.push_back(add(from.state, &arc));
            const api::Moves& position = from.moves.value();
            nodes_[queue.back()].moves.emplace(position).push_back(survey_->move_of(position, arc));
        }
    }
}

}  // namespace interleave::game
