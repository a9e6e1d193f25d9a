// Map: the state graph, or the part of it around the player.
#include <algorithm>
#include <set>

#include "game/core/model/map_layout.h"
#include "game/core/model/starving_way.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

std::optional<WinKind> kind_of_code(WinCode win) {
    return win == no_win ? std::nullopt : std::optional(static_cast<WinKind>(win));
}

api::Moves followed_by(api::Moves moves, const api::Moves& more) {
    moves.insert(moves.end(), more.begin(), more.end());
    return moves;
}

class MapMaker {
public:
    MapMaker(const Play& play, Survey& survey, const WinMap& wins, Budget& budget)
        : survey_(survey),
          graph_(survey.graph()),
          wins_(wins),
          ways_(play, survey, wins, budget),
          own_way_(way_of_player(play)),
          layout_(survey, play.moves(), own_way_ ? own_way_->moves : api::Moves()) {
        if (!own_way_) return;
        const std::vector<const Arc*> arcs = survey.arcs_of(followed_by(play.moves(), own_way_->moves));
        const std::size_t start = std::max(own_way_->loop_start, survey.skipped) - survey.skipped;
        for (std::size_t index = start; index < arcs.size(); ++index) own_loop_.insert(arcs[index]);
    }

    [[nodiscard]] api::StateMap view() {
        api::StateMap map{.path = layout_.path(), .whole = layout_.is_whole(), .text = summary()};
        for (const MapNode& node : layout_.nodes()) {
            api::MapState state = node.end == nullptr ? state_view(node) : end_view(node);
            state.id = map.states.size();
            state.moves = node.moves.value();
            state.has_more = add_edges(state.id, map.edges);
            map.states.push_back(std::move(state));
        }
        map.threads = survey_.thread_names();
        return map;
    }

private:
    std::optional<StarvingWay> way_of_player(const Play& play) {
        if (play.program_ended() || survey_.skipped + survey_.path.size() < play.size()) return std::nullopt;
        const StateIndex state = survey_.path.empty() ? 0 : survey_.path.back()->target;
        return ways_.is_ahead_of(state) ? ways_.from(state, play.moves()) : std::nullopt;
    }

    // Returns whether some of the node's moves are not shown.
    bool add_edges(std::size_t id, std::vector<api::MapEdge>& edges) const {
        const MapNode& node = layout_.nodes()[id];
        bool has_more = node.end == nullptr && node.state >= graph_.expanded;
        for (const Arc& arc : layout_.arcs_of(node)) {
            const std::optional<std::size_t> target = layout_.target_of(arc);
            has_more = has_more || !target;
            if (!target) continue;
            const ArcView move = survey_.view_of(node.moves.value(), arc);
            edges.push_back({.from = id,
                             .to = *target,
                             .thread = move.thread,
                             .text = move.text,
                             .on_path = std::ranges::count(survey_.path, &arc) > 0,
                             .on_loop = own_loop_.contains(&arc)});
        }
        return has_more;
    }

    [[nodiscard]] api::MapState end_view(const MapNode& node) const {
        const std::optional<WinKind> win = kind_of_code(node.end->win());
        api::Moves before = node.moves.value();
        before.pop_back();
        const ArcView move = survey_.view_of(before, *node.end);
        return {.depth = survey_.skipped + depth_of(graph_, node.state) + 1,
                .region = win ? api::Region::win : api::Region::end,
                .win = win,
                .distance = win ? std::optional<std::size_t>(0) : std::nullopt,
                .description = {survey_.thread_names().at(static_cast<std::size_t>(move.thread)) +
                                " ends the program at line " + std::to_string(move.line)}};
    }

    [[nodiscard]] api::MapState state_view(const MapNode& node) {
        api::MapState view{.depth = survey_.skipped + depth_of(graph_, node.state),
                           .win = kind_of_code(wins_.win_at(node.state)),
                           .distance = wins_.distance(node.state)};
        if (view.distance) {
            view.region = api::Region::alive;
        } else if (wins_.has_no_win_left(node.state)) {
            view.region = api::Region::dead;
        }
        if (ways_.is_ahead_of(node.state)) add_way(node, view);
        if (view.win) view.region = api::Region::win;
        view.description = description_of(node, view.on_loop);
        return view;
    }

    // Getting to a starving loop wins nothing, so the distance is that of going round it too.
    void add_way(const MapNode& node, api::MapState& view) {
        view.on_loop = view.win == WinKind::starvation;
        view.win.reset();
        view.distance.reset();
        const api::Moves& position = node.moves.value();
        const std::optional<StarvingWay> way = ways_.from(node.state, position);
        if (!way) return;
        if (way->moves.empty()) view.win = WinKind::starvation;
        view.distance = way->moves.size();
        view.way = way->moves;
        std::vector<std::size_t>& shown = view.way_states.emplace();
        const std::vector<const Arc*> arcs = survey_.arcs_of(followed_by(position, way->moves));
        for (std::size_t index = position.size() - survey_.skipped; index < arcs.size(); ++index) {
            if (const std::optional<std::size_t> target = layout_.target_of(*arcs[index])) shown.push_back(*target);
        }
    }

    [[nodiscard]] std::vector<std::string> description_of(const MapNode& node, bool is_on_loop) const {
        constexpr std::size_t most_lines = 24;
        std::vector<std::string> lines = survey_.describe(node.moves.value(), node.state);
        if (is_on_loop) lines.emplace(lines.begin(), "A starving loop passes through here");
        lines.resize(std::min(lines.size(), most_lines));
        return lines;
    }

    [[nodiscard]] std::string summary() const {
        const std::string states = counted(graph_.size(), "state");
        if (layout_.is_whole()) return "The whole level: " + states + (graph_.has_cut ? ", up to its capacity." : ".");
        const bool is_counted = survey_.skipped == 0 && graph_.is_complete();
        return "The level has " + std::string(is_counted ? "" : "at least ") + states +
               ", so this is the part around you.";
    }

    Survey& survey_;
    const StateGraph& graph_;
    const WinMap& wins_;
    StarvingWays ways_;
    std::optional<StarvingWay> own_way_;
    MapLayout layout_;
    std::set<const Arc*> own_loop_;
};

}  // namespace

api::StateMap answer(Call& call, const api::MapRequest& request) {
    const PlayedLevel position = position_in(call, request);
    const std::unique_ptr<Survey> survey = survey_around(call, *position.play);
    SearchOptions rest = call.search();
    if (rest.max_memory) *rest.max_memory -= std::min(*rest.max_memory / 2, survey->budget.bytes());
    Budget budget(rest);
    const WinMap wins = survey->map_wins(budget);
    return MapMaker(*position.play, *survey, wins, budget).view();
}

}  // namespace interleave::game
