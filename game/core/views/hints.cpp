// Additional Hints: the level's own, and then more and more of a win from the player's position.
#include <algorithm>

#include "game/core/model/controls.h"
#include "game/core/model/move_text.h"
#include "game/core/model/outlook.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "src/describe/describe.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

struct Ladder {
    Json rungs = Json::array();
    Json plan;
};

Json rung(const char* kind, const std::string& text, Json more = Json::object()) {
    more["kind"] = kind;
    more["text"] = text;
    return more;
}

bool starts_with_moves(std::span<const Move> moves, std::span<const Move> first) {
    return first.size() <= moves.size() && std::ranges::equal(first, moves.first(first.size()));
}

// A whole game that starts with the player's moves, if the request's plan is one. A plan that ends
// stuck can't be checked without a search; at its end, the solver is asked again anyway.
std::optional<Playthrough> plan_followed(const Call& call, const Playthrough& play) {
    if (!call.request().contains("plan") || call.field("plan").is_null()) return std::nullopt;
    Playthrough whole(play.machine());
    const bool is_legal = make_moves(whole, call.field("plan").at("moves")).empty();
    if (!is_legal || whole.size() <= play.size() || !starts_with_moves(whole.moves(), play.moves()))
        return std::nullopt;
    if (!whole.win() && !play.machine().rules().goals.has(WinKind::stuck)) return std::nullopt;
    return whole;
}

// The control that makes the first of the moves, and as many more as one press may.
Json move_rung(Playthrough& play, const Transition& first, std::span<const Move> moves) {
    const int thread = first.move.thread;
    const Source& source = play.machine().program().source;
    const std::string& name = play.machine().program().threads[thread].name;
    const int line = source.position(first.report.statement.begin).line;
    const std::string where = "line " + std::to_string(line) + ", `" + excerpt(source, first.report.statement) + "`";
    const ThreadControls controls = controls_of(play, thread, Outcome::open);

    Json found;
    const auto consider = [&](const Control& control, const char* key, const std::string& text,
                              const Json& run_index = {}) {
        const auto option = std::ranges::find_if(
            control.options, [&](const ControlOption& offered) { return starts_with_moves(moves, offered.moves); });
        if (!found.is_null() || option == control.options.end()) return;
        const std::string pick = control.options.size() > 1 ? " Pick " + option->label + "." : "";
        found = rung("move", text + pick,
                     {{"thread", thread},
                      {"line", line},
                      {"control", key},
                      {"run_index", run_index},
                      {"option", option - control.options.begin()},
                      {"moves", move_texts(option->moves)}});
    };
    consider(controls.advance, "advance", "Advance " + name + " at " + where + ".");
    consider(controls.advance_inside, "advance_inside",
             "Use Advance inside on " + name + ": one step of " + where + ".");
    consider(controls.wake, "wake", "Wake " + name + " from its wait at " + where + ".");
    consider(controls.write_through, "write_through",
             "Write `" + first.move.variable + "` through from the cache of " + name + ".");
    for (std::size_t index = 0; index < controls.run.size(); ++index) {
        consider(controls.run[index].up, "swap", "In " + name + ", move " + where + ", up.", index);
    }
    return found;
}

Ladder ladder_along(Playthrough& play, const Playthrough& whole) {
    const std::vector<Move> moves = whole.moves();
    const std::span<const Move> remaining = std::span(moves).subspan(play.size());
    const WinKind kind = whole.win().value_or(WinKind::stuck);
    const std::optional<Loop> loop = kind == WinKind::starvation ? whole.loop() : std::nullopt;
    const int thread = remaining.front().thread;
    const bool loop_is_ahead = loop && loop->start >= play.size();

    Ladder ladder{.plan = {{"moves", move_texts(moves)}, {"loop", loop ? Json(loop->start) : Json()}}};
    ladder.rungs.push_back(
        rung("distance", "From here you can " + aim_of(kind) + " in " + counted(remaining.size(), "move") + "."));
    ladder.rungs.push_back(rung("thread",
                                "The next move belongs to " + play.machine().program().threads[thread].name + ".",
                                {{"thread", thread}}));
    ladder.rungs.push_back(move_rung(play, whole.transition(play.size()), remaining));
    ladder.rungs.push_back(rung("trace", "Here is the whole win. Step through it, play it, or take over at any point.",
                                {{"steps", history_view(whole, play.size())},
                                 {"loop", loop_is_ahead ? Json(loop->start - play.size()) : Json()}}));
    return ladder;
}

Json rung_without_win(const Playthrough& play, const Outlook& outlook) {
    if (outlook.level_is_safe) {
        return rung("safe", "No win exists: the solver has tried every order of moves. Claim that the level is safe.");
    }
    if (outlook.back_to) {
        return rung("dead-end",
                    "No win is left from here. Go back " + counted(play.size() - *outlook.back_to, "move") +
                        ", to the last position that had one.",
                    {{"back_to", *outlook.back_to}});
    }
    if (outlook.solution.verdict == Verdict::safe) {
        return rung("unknown",
                    "No win is left from here, and the solver doesn't know whether an earlier position had one.");
    }
    return rung("unknown",
                "The solver doesn't know whether a win is left: " + limit_clause(outlook.solution.reason) + ".");
}

Ladder solver_ladder(const Call& call, Playthrough& play) {
    const Json won = rung("won", "You have already won.");
    if (play.win()) return {Json::array({won})};
    if (const std::optional<Playthrough> whole = plan_followed(call, play)) return ladder_along(play, *whole);

    const Outlook outlook = outlook_of(play, [&] { return call.search(); });
    if (outlook.solution.verdict != Verdict::winnable) return {Json::array({rung_without_win(play, outlook)})};
    Playthrough whole = play;
    // A loop may close, and win, before the solver's own does.
    for (const Move& move : outlook.solution.trace.moves) {
        if (whole.win() == outlook.solution.win || whole.push(move)) break;
    }
    return whole.size() == play.size() ? Ladder{Json::array({won})} : ladder_along(play, whole);
}

}  // namespace

Json give_hints(Call& call) {
    PlayedLevel position = position_in(call);
    const std::size_t depth = call.count("depth");
    const std::vector<std::string>& written = position.level.machine().program().headers.hints;
    Json hints = Json::array();
    // The first stands under the objective.
    for (std::size_t i = 1; i < written.size() && hints.size() < depth && !position.level.is_attempt; ++i) {
        hints.push_back(rung("written", written[i]));
    }
    if (hints.size() == depth) return {{"hints", hints}, {"more", true}, {"plan", nullptr}};

    const Ladder ladder = solver_ladder(call, position.play);
    const std::size_t all = hints.size() + ladder.rungs.size();
    for (const Json& next : ladder.rungs) {
        if (hints.size() < depth) hints.push_back(next);
    }
    return {{"hints", hints}, {"more", depth < all}, {"plan", ladder.plan}};
}

}  // namespace interleave::game
