// Map: the state graph, or the part of it around the player.
#include <algorithm>
#include <map>
#include <memory>

#include "game/core/model/move_text.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "solver/analysis/level_wins.h"
#include "src/describe/describe.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

constexpr std::size_t most_states_shown_whole = 300;
constexpr std::size_t states_shown_of_a_part = 80;
constexpr std::size_t moves_shown_behind = 12;
constexpr std::uint64_t most_states_searched = 400'000;

// The graph, from the level's start or, where that does not reach the player, from a later position.
struct Survey {
    Survey(const Playthrough& play, std::size_t first_move, SearchOptions options)
        : skipped(first_move), budget(std::move(options)), level(play.machine(), play.state_after(first_move), budget) {
        const std::vector<Move> moves = play.moves();
        path = follow_moves(level, std::span(moves).subspan(first_move));
    }

    std::size_t skipped;
    Budget budget;
    LevelGraph level;
    std::vector<const Arc*> path;
};

std::unique_ptr<Survey> survey_around(const Call& call, const Playthrough& play) {
    constexpr double share_of_time = 0.3;
    const auto options = [&] {
        SearchOptions search = call.search();
        search.max_states = std::min(search.max_states.value_or(most_states_searched), most_states_searched);
        if (search.timeout) *search.timeout *= share_of_time;
        return search;
    };
    auto survey = std::make_unique<Survey>(play, 0, options());
    const bool reaches_player =
        survey->path.size() == play.size() &&
        (play.size() == 0 || play.program_ended() || survey->path.back()->target < survey->level.graph().expanded);
    if (reaches_player) return survey;
    survey.reset();
    return std::make_unique<Survey>(play, play.size() - 1, options());
}

class MapMaker {
public:
    MapMaker(const Playthrough& play, const Survey& survey, const WinMap& wins)
        : play_(play),
          survey_(survey),
          graph_(survey.level.graph()),
          wins_(wins),
          is_whole_(survey.skipped == 0 && graph_.expanded == graph_.size() &&
                    graph_.size() <= most_states_shown_whole) {
        add_path();
        // A click goes on from as late in the player's game as it can.
        for (auto node = path_.rbegin(); node != path_.rend(); ++node) spread_from(*node, node == path_.rbegin());
    }

    [[nodiscard]] Json view() const {
        Json map{{"states", Json::array()},
                 {"edges", Json::array()},
                 {"path", path_},
                 {"whole", is_whole_},
                 {"text", summary()}};
        for (const Thread& thread : play_.machine().program().threads) map["threads"].push_back(thread.name);
        for (std::size_t id = 0; id < nodes_.size(); ++id) {
            Json& state =
                map["states"].emplace_back(nodes_[id].end == nullptr ? state_view(nodes_[id]) : end_view(nodes_[id]));
            state["id"] = id;
            state["moves"] = move_texts(nodes_[id].moves);
            state["has_more"] = add_edges(id, map["edges"]);
        }
        return map;
    }

private:
    // A state, or the end of the program that one of its arcs leads to.
    struct Node {
        StateIndex state = 0;
        const Arc* end = nullptr;
        std::vector<Move> moves;
    };
    using Key = std::pair<StateIndex, const Arc*>;

    static Key key_of(StateIndex from, const Arc& arc) {
        return arc.leads_to_state() ? Key{arc.target, nullptr} : Key{from, &arc};
    }

    std::size_t add(Key key, std::vector<Move> moves) {
        const auto [known, is_new] = ids_.emplace(key, nodes_.size());
        if (is_new) nodes_.push_back({key.first, key.second});
        nodes_[known->second].moves = std::move(moves);
        return known->second;
    }

    void add_path() {
        const std::vector<Move> moves = play_.moves();
        Key key{0, nullptr};
        for (std::size_t made = 0; made <= survey_.path.size(); ++made) {
            if (made > 0) key = key_of(key.first, *survey_.path[made - 1]);
            if (!is_whole_ && made + moves_shown_behind < survey_.path.size()) continue;
            path_.push_back(
                add(key, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(survey_.skipped + made)}));
        }
    }

    // Of a part, most is ahead of the player, and the rest shows the turns not taken.
    void spread_from(std::size_t start, bool is_player) {
        const std::size_t room = states_shown_of_a_part - (is_player ? moves_shown_behind : 0);
        std::vector<std::size_t> queue{start};
        for (std::size_t next = 0; next < queue.size() && (is_whole_ || is_player || next == 0); ++next) {
            const Node from = nodes_[queue[next]];
            for (const Arc& arc : arcs_of(from)) {
                if (arc.is_cut() || ids_.contains(key_of(from.state, arc))) continue;
                if (!is_whole_ && nodes_.size() >= room) return;
                std::vector<Move> moves = from.moves;
                moves.push_back(survey_.level.label(arc.label).move);
                queue.push_back(add(key_of(from.state, arc), std::move(moves)));
            }
        }
    }

    [[nodiscard]] std::span<const Arc> arcs_of(const Node& node) const {
        return node.end == nullptr ? graph_.arcs_from(node.state) : std::span<const Arc>();
    }

    // Returns whether some of the node's moves are not shown.
    bool add_edges(std::size_t id, Json& edges) const {
        const Node& node = nodes_[id];
        const Source& source = play_.machine().program().source;
        bool has_more = node.end == nullptr && node.state >= graph_.expanded;
        for (const Arc& arc : arcs_of(node)) {
            const auto target = ids_.find(key_of(node.state, arc));
            has_more = has_more || target == ids_.end();
            if (target == ids_.end()) continue;
            const MoveLabel& label = survey_.level.label(arc.label);
            const bool is_step = label.move.kind == MoveKind::step;
            const std::string subject =
                label.move.variable.empty() ? excerpt(source, label.statement) : label.move.variable;
            edges.push_back({{"from", id},
                             {"to", target->second},
                             {"thread", label.move.thread},
                             {"text", is_step ? subject : std::string(name_of(label.move.kind)) + " " + subject},
                             {"on_path", std::ranges::count(survey_.path, &arc) > 0}});
        }
        return has_more;
    }

    static Json win_code_view(WinCode win) { return win == no_win ? Json() : Json(name_of(static_cast<WinKind>(win))); }

    [[nodiscard]] Json end_view(const Node& node) const {
        const WinCode win = node.end->win();
        const MoveLabel& label = survey_.level.label(node.end->label);
        const Program& program = play_.machine().program();
        const std::string text = program.threads[label.move.thread].name + " ends the program at line " +
                                 std::to_string(program.source.position(label.statement.begin).line);
        return {{"depth", survey_.skipped + depth_of(graph_, node.state) + 1},
                {"region", win == no_win ? "end" : "win"},
                {"win", win_code_view(win)},
                {"distance", win == no_win ? Json() : Json(0)},
                {"description", Json::array({text})}};
    }

    [[nodiscard]] const char* region_of(StateIndex state) const {
        if (wins_.win_at(state) != no_win) return "win";
        if (wins_.distance(state)) return "alive";
        return wins_.has_no_win_left(state) ? "dead" : "unknown";
    }

    [[nodiscard]] Json state_view(const Node& node) const {
        constexpr std::size_t most_lines = 24;
        const Machine& machine = play_.machine();
        const State state = survey_.level.state(node.state);
        std::vector<std::string> lines;
        if (wins_.win_at(node.state) == static_cast<WinCode>(WinKind::starvation))
            lines.emplace_back("A starving loop passes through here");
        for (int thread = 0; thread < machine.thread_count(); ++thread) {
            const std::optional<Span> active = active_statement(machine, state, thread);
            const char* absence = state.threads[thread].pc == ThreadState::ended ? "ended" : "not started";
            lines.push_back(machine.program().threads[thread].name + ": " +
                            (active ? excerpt(machine.program().source, *active) : absence));
        }
        for (const NamedValue& value : shared_values(machine, state)) lines.push_back(value.name + " = " + value.value);
        lines.resize(std::min(lines.size(), most_lines));
        return {{"depth", survey_.skipped + depth_of(graph_, node.state)},
                {"region", region_of(node.state)},
                {"win", win_code_view(wins_.win_at(node.state))},
                {"distance", or_null(wins_.distance(node.state))},
                {"description", lines}};
    }

    [[nodiscard]] std::string summary() const {
        const std::string states = counted(graph_.size(), "state");
        if (is_whole_) return "The whole level: " + states + (graph_.has_cut ? ", up to its capacity." : ".");
        const bool is_counted = survey_.skipped == 0 && graph_.is_complete();
        return "The level has " + std::string(is_counted ? "" : "at least ") + states +
               ", so this is the part around you.";
    }

    const Playthrough& play_;
    const Survey& survey_;
    const StateGraph& graph_;
    const WinMap& wins_;
    bool is_whole_;
    std::vector<Node> nodes_;
    std::map<Key, std::size_t> ids_;
    std::vector<std::size_t> path_;
};

}  // namespace

Json show_map(Call& call) {
    const PlayedLevel position = position_in(call);
    const std::unique_ptr<Survey> survey = survey_around(call, position.play);
    SearchOptions rest = call.search();
    if (rest.max_memory) *rest.max_memory -= std::min(*rest.max_memory / 2, survey->budget.bytes());
    Budget budget(rest);
    const WinMap wins = map_wins(survey->level, budget);
    return MapMaker(position.play, *survey, wins).view();
}

}  // namespace interleave::game
