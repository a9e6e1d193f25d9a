#include "game/core/views/screen.h"

#include "game/core/views/win_view.h"

namespace interleave::game {
namespace {

std::vector<api::Rule> rules_view(const Level& level, const api::Uses& uses, const Manual& manual) {
    const Headers& headers = level.headers();
    std::vector<api::Rule> views;
    const auto add = [&](const std::string& label, const std::string& page) {
        views.push_back({tooltip_view(manual.tooltip(page)), label});
    };
    if (headers.goal_is_stated && !level.is_attempt) {
        for (const WinKind kind : kinds_in(headers.rules.goals)) add("Goal: " + aim_of(kind), page_of(kind));
    }
    if (uses.write_through) add("Caches: " + std::string(name_of(headers.rules.memory)), "caches");
    if (headers.rules.memory == MemoryModel::relaxed) add("Relaxed memory", "relaxed");
    if (uses.hoist) add("Hoisting", "hoist");
    if (headers.rules.allow_reorder) add("Reordering", "reordering");
    if (headers.rules.allow_spurious_wakeup) add("Spurious wakeups", "wake");
    return views;
}

api::LevelView level_view(const Level& level, const Manual& manual) {
    const Headers& headers = level.headers();
    api::LevelView view{.id = unless_empty(level.entry.id),
                        .revision = level.revision(),
                        .label = level.entry.label,
                        .chapter = level.entry.chapter,
                        .title = level.entry.title,
                        .objective = level.is_attempt ? "The solver attacks your repair." : headers.objective};
    level.playable->describe(view);
    view.uses.claim = level.entry.offers_claim;
    view.rules = rules_view(level, view.uses, manual);
    if (!level.is_attempt) {
        if (!headers.hints.empty()) view.hint = headers.hints.front();
        view.tutorial = headers.tutorial;
    }
    return view;
}

std::string message_of(const PlayedLevel& position, const Ending& end, const Findings& findings) {
    if (!position.refusal.empty()) return position.refusal;
    if (end.outcome == Outcome::won) return {};
    if (end.outcome == Outcome::lost) return end.why_lost;
    if (!findings.remark.empty() || end.loop_fault.empty()) return findings.remark;
    const bool has_properties = position.level.playable->headers().rules.goals.has(WinKind::property);
    return "You are back in an earlier state, but this loop is no " +
           std::string(has_properties ? "win: " : "starvation: ") + end.loop_fault + ".";
}

}  // namespace

bool warns_of_dead_ends(const Level& level) {
    return !level.entry.offers_claim && !level.is_attempt;
}

api::Screen screen_view(Call& call, PlayedLevel& position, const Findings& findings) {
    const Level& level = position.level;
    Play& play = *position.play;
    Ending end = findings.stuck ? *findings.stuck : play.ending();
    if (findings.proof_states) end.outcome = Outcome::won;
    const bool may_be_stuck = level.headers().rules.goals.has(WinKind::stuck) && !end.program_ended;
    const bool may_be_dead = warns_of_dead_ends(level) && play.size() > 0;

    api::Screen screen{
        .level = level_view(level, call.library().manual()),
        .moves = play.moves(),
        .outcome = end.outcome,
        .message = unless_empty(message_of(position, end, findings)),
        .back_to = findings.back_to,
        .ask_solver = !findings.solver_was_asked && end.outcome != Outcome::won && (may_be_stuck || may_be_dead)};
    play.draw(end, screen);
    if (end.win) screen.win = break_view(call, position, end);
    if (findings.proof_states) screen.win = proof_view(call, position, *findings.proof_states);
    return screen;
}

}  // namespace interleave::game
