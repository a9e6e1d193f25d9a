// The requests that answer with a level screen, and why its win is one.
#include "game/core/model/outlook.h"
#include "game/core/views/handlers.h"
#include "game/core/views/screen.h"

namespace interleave::game {

api::Screen answer(Call& call, const api::PositionRequest& request) {
    PlayedLevel position = position_in(call, request);
    return screen_view(call, position);
}

api::Screen answer(Call& call, const api::JudgeRequest& request) {
    PlayedLevel position = position_in(call, request);
    Play& play = *position.play;
    const auto search = [&] { return call.search(); };
    Findings findings{.solver_was_asked = true};
    if (play.win()) return screen_view(call, position, findings);

    if (position.level.headers().rules.goals.has(WinKind::stuck)) {
        const StuckTest test = stop_where_stuck(play, search);
        findings.stuck = test.win;
        if (test.limit)
            findings.remark = "The solver can't tell whether a thread is stuck: " + limit_clause(test.limit) + ".";
    }
    if (!findings.stuck && warns_of_dead_ends(position.level)) {
        findings.back_to = outlook_of(play, search).back_to;
        if (findings.back_to) findings.remark = "No win is left from here.";
    }
    return screen_view(call, position, findings);
}

api::WhyItBroke answer(Call& call, const api::WhyRequest& request) {
    const PlayedLevel position = position_in(call, request);
    const Play& play = *position.play;
    Ending end = play.ending();
    if (!end.win && position.level.headers().rules.goals.has(WinKind::stuck))
        end = play.stuck_after(play.size(), call.search()).win.value_or(end);
    if (!end.win) return {};
    const why::Explanation explanation = play.why_won(end);
    api::WhyItBroke view{explanation.summary};
    for (const why::Cause& cause : explanation.causes) {
        view.causes.push_back({.switch_before = cause.switch_before, .text = cause.text});
        for (const auto& [thread, move, line, text] : cause.accesses)
            view.causes.back().accesses.push_back({thread, move, line, text});
    }
    return view;
}

api::Claim answer(Call& call, const api::ClaimRequest& request) {
    PlayedLevel position = position_in(call, request);
    const Playable& playable = *position.level.playable;
    const Advice solution = playable.solve(call.search());
    switch (solution.verdict) {
        case Verdict::winnable:
            return {api::ClaimResult::false_, "This level is not safe: some order of moves breaks it. Play on."};
        case Verdict::unknown:
            return {api::ClaimResult::unknown, "The solver can't tell: " + limit_clause(solution.reason) + "."};
        case Verdict::safe: break;
    }
    constexpr std::uint64_t quickly_counted = 300'000;
    const std::uint64_t states = playable.states_covered(solution, call.search_up_to(quickly_counted));
    return {api::ClaimResult::true_, "You are right: this level is safe.",
            screen_view(call, position, {.solver_was_asked = true, .proof_states = states})};
}

}  // namespace interleave::game
