// Additional Hints: the level's own, and then more and more of a win from the player's position.
#include <algorithm>

#include "game/core/model/outlook.h"
#include "game/core/views/handlers.h"
#include "game/core/views/parts.h"
#include "src/io/terminal_text.h"

namespace interleave::game {
namespace {

struct Ladder {
    std::vector<api::Hint> rungs;
    std::optional<api::Plan> plan;
    bool is_dead_end = false;
};

Ladder single_rung(api::TextHintKind kind, const std::string& text) {
    return {{api::TextHint{text, kind}}};
}

bool starts_with_moves(std::span<const std::string> moves, std::span<const std::string> first) {
    return first.size() <= moves.size() && std::ranges::equal(first, moves.first(first.size()));
}

// A whole game that starts with the player's moves, if the request's plan is one. A plan that ends
// stuck can't be checked without a search; at its end, the solver is asked again anyway.
std::unique_ptr<Play> plan_followed(const std::optional<api::Plan>& plan, const PlayedLevel& position) {
    if (!plan) return nullptr;
    const Play& play = *position.play;
    std::unique_ptr<Play> whole = position.level.playable->start();
    const bool is_legal = make_moves(*whole, plan->moves).empty();
    if (!is_legal || whole->size() <= play.size() || !starts_with_moves(whole->moves(), play.moves())) return nullptr;
    if (!whole->win() && !position.level.headers().rules.goals.has(WinKind::stuck)) return nullptr;
    return whole;
}

// The control that makes the first of the moves, and as many more as one press may.
api::MoveHint move_rung(const api::ThreadView& thread, const api::HistoryEntry& first, const std::string& variable,
                        std::span<const std::string> moves) {
    const std::string& name = thread.name;
    const std::string where = "line " + std::to_string(first.line) + ", `" + first.text + "`";
    std::optional<api::MoveHint> found;
    const auto consider = [&](const api::Control& control, decltype(api::MoveHint::control) key,
                              const std::string& text, std::optional<std::size_t> run_index = {}) {
        const auto option = std::ranges::find_if(
            control.options, [&](const api::Option& offered) { return starts_with_moves(moves, offered.moves); });
        if (found || option == control.options.end()) return;
        found = api::MoveHint{.text = text + (control.options.size() > 1 ? " Pick " + option->label + "." : ""),
                              .thread = first.thread,
                              .line = first.line,
                              .control = key,
                              .run_index = run_index,
                              .option = static_cast<std::size_t>(option - control.options.begin()),
                              .moves = option->moves};
    };
    using enum api::ControlName;
    const api::Controls& controls = thread.controls;
    consider(controls.advance, advance, "Advance " + name + " at " + where + ".");
    consider(controls.advance_inside, advance_inside, "Use Advance inside on " + name + ": one step of " + where + ".");
    consider(controls.wake, wake, "Wake " + name + " from its wait at " + where + ".");
    consider(controls.write_through, write_through, "Write `" + variable + "` through from the cache of " + name + ".");
    consider(controls.stale, stale, "Let " + name + " use an older write at " + where + ".");
    consider(controls.hoist, hoist, "In " + name + ", hoist `" + variable + "` out of the loop at " + where + ".");
    for (std::size_t index = 0; index < thread.run.size(); ++index) {
        consider(thread.run[index].up, api::Tag<"swap">(), "In " + name + ", move " + where + ", up.", index);
    }
    return found.value();
}

Ladder ladder_along(Play& play, const Play& whole) {
    const api::Moves moves = whole.moves();
    const std::span<const std::string> remaining = std::span(moves).subspan(play.size());
    const WinKind kind = whole.win().value_or(WinKind::stuck);
    std::optional<std::size_t> loop;
    if (is_won_by_loop(kind)) loop = whole.loop_start();

    api::Plan plan{moves};
    plan.loop.emplace(loop);
    api::TraceHint trace{"Here is the whole win. Step through it, play it, or take over at any point.",
                         whole.history(play.size())};
    if (loop && *loop >= play.size()) trace.loop = *loop - play.size();
    api::Screen screen;
    play.draw({}, screen);
    const api::HistoryEntry first = trace.steps.front();
    const api::ThreadView& thread = screen.threads.at(static_cast<std::size_t>(first.thread));
    return {{api::TextHint{"From here you can " + aim_of(kind) + " in " + counted(remaining.size(), "move") + ".",
                           api::TextHintKind::distance},
             api::ThreadHint{"The next move belongs to " + thread.name + ".", first.thread},
             move_rung(thread, first, whole.variable_of(play.size()), remaining), std::move(trace)},
            std::move(plan)};
}

Ladder ladder_without_win(const Play& play, const Outlook& outlook) {
    if (outlook.level_is_safe) {
        return single_rung(api::TextHintKind::safe,
                           "No win exists: the solver has tried every order of moves. Claim that the level is safe.");
    }
    if (outlook.back_to) {
        const std::string text = "No win is left from here. Go back " +
                                 counted(play.size() - *outlook.back_to, "move") +
                                 ", to the last position that had one.";
        return {.rungs = {api::DeadEndHint{text, *outlook.back_to}}, .is_dead_end = true};
    }
    if (outlook.advice.verdict == Verdict::safe) {
        return single_rung(
            api::TextHintKind::unknown,
            "No win is left from here, and the solver doesn't know whether an earlier position had one.");
    }
    return single_rung(api::TextHintKind::unknown,
                       "The solver doesn't know whether a win is left: " + limit_clause(outlook.advice.reason) + ".");
}

Ladder solver_ladder(const PlayedLevel& position, const std::optional<api::Plan>& plan,
                     const std::function<SearchOptions()>& search) {
    Play& play = *position.play;
    Ladder won = single_rung(api::TextHintKind::won, "You have already won.");
    if (play.win()) return won;
    if (const std::unique_ptr<Play> whole = plan_followed(plan, position)) return ladder_along(play, *whole);

    const Outlook outlook = outlook_of(play, search);
    if (outlook.advice.verdict != Verdict::winnable) return ladder_without_win(play, outlook);
    const std::unique_ptr<Play> whole = play.copy();
    // A loop may close, and win, before the solver's own does.
    for (const std::string& move : outlook.advice.moves) {
        if (whole->win() == outlook.advice.win || whole->push(move)) break;
    }
    return whole->size() == play.size() ? won : ladder_along(play, *whole);
}

// The first stands under the objective.
std::vector<api::Hint> written_hints(const Level& level) {
    const std::vector<std::string>& written = level.headers().hints;
    std::vector<api::Hint> hints;
    for (std::size_t i = 1; i < written.size() && !level.is_attempt; ++i) hints.emplace_back(api::TextHint{written[i]});
    return hints;
}

}  // namespace

api::Hints answer(Call& call, const api::HintRequest& request) {
    // A written hint is no use at a dead end, but nor should it wait long for the solver to rule one out.
    constexpr std::uint64_t states_before_a_written_hint = 500'000;
    PlayedLevel position = position_in(call, request);
    api::Hints given{.hints = written_hints(position.level), .more = true};
    const bool is_written = request.depth <= given.hints.size();
    if (!is_written || (request.depth > 0 && position.play->size() > 0)) {
        Ladder ladder = solver_ladder(position, request.plan.value_or(std::nullopt), [&] {
            return is_written ? call.search_up_to(states_before_a_written_hint) : call.search();
        });
        if (ladder.is_dead_end) return {.hints = std::move(ladder.rungs)};
        given.hints.insert(given.hints.end(), ladder.rungs.begin(), ladder.rungs.end());
        given.more = request.depth < given.hints.size();
        if (!is_written) given.plan = std::move(ladder.plan);
    }
    given.hints.resize(std::min(given.hints.size(), request.depth));
    return given;
}

}  // namespace interleave::game
