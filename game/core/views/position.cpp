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
    SolveOptions options{.search = call.search(), .reduce = Reduce::none};
    options.search.max_states = quickly_counted;
    return std::max(proof.states, solve(machine, options).states);
}

}  // namespace

Json show_position(Call& call) {
    PlayedLevel position = position_in(call);
    return screen_view(call, position);
}

Json judge_position(Call& call) {
    PlayedLevel position = position_in(call);
    const Playthrough& play = position.play;
    Findings findings{.solver_was_asked = true};
    if (play.win()) return screen_view(call, position, findings);

    if (play.machine().rules().goals.has(WinKind::stuck)) {
        const auto judged = std::get<JudgedTrace>(judge_trace(play.machine(), {play.moves()}, call.search()));
        if (judged.replay.win) findings.stuck = judged.replay;
        if (judged.limit)
            findings.remark = "The solver can't tell whether a thread is stuck: " + limit_clause(judged.limit) + ".";
    }
    if (!findings.stuck && warns_of_dead_ends(position.level)) {
        findings.back_to = outlook_of(play, [&] { return call.search(); }).back_to;
        if (findings.back_to) findings.remark = "No win is left from here.";
    }
    return screen_view(call, position, findings);
}

Json judge_claim(Call& call) {
    PlayedLevel position = position_in(call);
    const Solution solution = solve(position.level.machine(), {.search = call.search()});
    const auto answer = [](const char* result, const std::string& text, Json screen = {}) {
        return Json{{"result", result}, {"text", text}, {"screen", std::move(screen)}};
    };
    switch (solution.verdict) {
        case Verdict::winnable:
            return answer("false", "This level is not safe: some order of moves breaks it. Play on.");
        case Verdict::unknown:
            return answer("unknown", "The solver can't tell: " + limit_clause(solution.reason) + ".");
        case Verdict::safe: break;
    }
    const std::uint64_t states = states_covered(call, position.level.machine(), solution);
    return answer("true", "You are right: this level is safe.",
                  screen_view(call, position, {.solver_was_asked = true, .proof_states = states}));
}

}  // namespace interleave::game
