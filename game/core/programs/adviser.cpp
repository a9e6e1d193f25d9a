#include "game/core/programs/adviser.h"

#include <algorithm>
#include <chrono>

#include "game/core/model/call.h"
#include "game/core/programs/move_code.h"
#include "game/core/programs/presses.h"

namespace interleave::game {

program::Trace trace_of(const Moments& moments) {
    program::Trace trace;
    for (const std::shared_ptr<const Moment>& moment : std::span(moments).subspan(1))
        trace.moves.push_back(moment->move);
    return trace;
}

Advice Adviser::advice_from(const Moments& moments, const program::Solution& solution) const {
    return {solution.verdict, solution.win, solution.reason,
            move_codes(in_few_presses(*stage_, moments, solution.trace.moves)), solution.states};
}

Advice Adviser::from_start(const SearchOptions& search) const {
    {
        const std::scoped_lock lock(mutex_);
        if (from_start_) return *from_start_;
    }
    const program::Solution solution = program::solve(stage_->subject(), {.search = search});
    Advice advice = advice_from({stage_->start()}, solution);
    const std::scoped_lock lock(mutex_);
    if (solution.verdict != Verdict::unknown && !solution.stopped_by) from_start_ = advice;
    return advice;
}

// With no reduction, it does not try a proof from the first state again.
program::Solution Adviser::hint(const program::Subject& subject, const Moments& moments,
                                const SearchOptions& search) const {
    const Reduce reduce = moments.size() == 1 ? Reduce::automatic : Reduce::none;
    return std::get<program::Solution>(program::hint(subject, trace_of(moments), {.search = search, .reduce = reduce}));
}

std::optional<program::Solution> Adviser::other_win(const Moments& moments, const SearchOptions& search) const {
    program::Subject subject = stage_->subject();
    Goals& goals = subject.settings.rules.goals;
    goals.remove(WinKind::stuck);
    goals.remove(WinKind::starvation);
    goals.remove(WinKind::property);
    if (goals == Goals()) return std::nullopt;
    program::Solution solution = hint(subject, moments, search);
    return solution.win ? std::optional(std::move(solution)) : std::nullopt;
}

Advice Adviser::advise(const Moments& moments, const SearchOptions& search) const {
    const auto start = std::chrono::steady_clock::now();
    const auto rest_of_time = [&] { return with_time_left(search, start); };
    Advice whole = from_start(search);
    if (moments.size() == 1 || whole.verdict == Verdict::safe) return whole;
    const api::Moves played = move_codes(trace_of(moments).moves);
    if (played.size() < whole.moves.size() && std::equal(played.begin(), played.end(), whole.moves.begin())) {
        whole.moves.erase(whole.moves.begin(), whole.moves.begin() + std::ssize(played));
        return whole;
    }
    program::Solution solution = hint(stage_->subject(), moments, rest_of_time());
    if (solution.win == WinKind::stuck && solution.trace.moves.empty())
        solution = other_win(moments, rest_of_time()).value_or(solution);
    return advice_from(moments, solution);
}

StuckTest Adviser::test_stuck(const Moments& moments, const SearchOptions& search) const {
    const auto start = std::chrono::steady_clock::now();
    {
        const std::scoped_lock lock(mutex_);
        if (from_start_ && from_start_->verdict == Verdict::safe) return {};
    }
    const auto judged =
        std::get<program::JudgedTrace>(program::judge_trace(stage_->subject(), trace_of(moments), search));
    if (!judged.replay.win) return {.limit = judged.limit};
    if (other_win(moments, with_time_left(search, start))) return {};
    return {.win = Ending{.outcome = Outcome::won, .win = judged.replay.win, .victim = judged.replay.victim}};
}

}  // namespace interleave::game
