// The requests that answer with a level screen.
#include <algorithm>

#include "game/core/model/outlook.h"
#include "game/core/views/handlers.h"
#include "game/core/views/screen.h"

namespace interleave::game {
namespace {

// A player can count a small level's states on its Map, so the proof's count is the unreduced one if that is quick.
std::uint64_t states_covered(Call& call, const Machine& machine, const Solution& proof) {
    constexpr std::uint64_t quickly_counted = 300'000;
    return std::max(proof.states,
                    solve(machine, {.search = call.search_up_to(quickly_counted), .reduce = Reduce::none}).states);
}

}  // namespace

api::Screen answer(Call& call, const api::PositionRequest& request) {
    PlayedLevel position = position_in(call, request);
    return screen_view(call, position);
}

api::Screen answer(Call& call, const api::JudgeRequest& request) {
    PlayedLevel position = position_in(call, request);
    Playthrough& play = position.play;
    const auto search = [&] { return call.search(); };
    Findings findings{.solver_was_asked = true};
    if (play.win()) return screen_view(call, position, findings);

    if (play.machine().rules().goals.has(WinKind::stuck)) {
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

api::Claim answer(Call& call, const api::ClaimRequest& request) {
    PlayedLevel position = position_in(call, request);
    const Solution solution = solve(position.level.machine(), {.search = call.search()});
    switch (solution.verdict) {
        case Verdict::winnable:
            return {api::ClaimResult::false_, "This level is not safe: some order of moves breaks it. Play on."};
        case Verdict::unknown:
            return {api::ClaimResult::unknown, "The solver can't tell: " + limit_clause(solution.reason) + "."};
        case Verdict::safe: break;
    }
    const std::uint64_t states = states_covered(call, position.level.machine(), solution);
    return {api::ClaimResult::true_, "You are right: this level is safe.",
            screen_view(call, position, {.solver_was_asked = true, .proof_states = states})};
}

}  // namespace interleave::game
