// Which searches answer `solve` and `hint`, and in what order.
#include "solver/program/solve.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "solver/program/hunter.h"
#include "solver/program/stuck_end.h"
#include "solver/program/win_search.h"
#include "solver/search/limited.h"
#include "src/runtime/rehearsal.h"

namespace interleave::program {
namespace {

// Work is as ProgramSpace counts it. Some tens of thousands of moves come to a few million.
constexpr std::uint64_t work_before_hunting = 4'000'000;
constexpr std::uint64_t work_for_each_of_hunting = 8;
// A plain machine may have vastly more states than a tuned one, so the search for a shorter trace has its own bound.
constexpr std::uint64_t least_work_for_shortening = 6'000'000;

template <class Search>
bool is_within_its_work(const Search& search) {
    try {
        search();
    } catch (const WorkSpent&) {
        return false;
    }
    return true;
}

int serial_of_victim(const Finding& found, const runtime::Machine& machine) {
    runtime::Playback playback(machine);
    std::ignore = with_serials(playback, found.moves);
    return playback.serials()[found.victim.value()];
}

Trace joined(const Trace& played, const Trace& rest) {
    Trace whole{.moves = played.moves};
    if (rest.loop) whole.loop = played.moves.size() + *rest.loop;
    whole.moves.insert(whole.moves.end(), rest.moves.begin(), rest.moves.end());
    return whole;
}

class ProgramSearch {
public:
    // `played` is legal, and does not end the program.
    ProgramSearch(const Trace& played, const SolveOptions& options, Budget& budget)
        : played_{.moves = played.moves}, options_(options), budget_(budget) {}

    Solution run(const Subject& subject) && {
        const std::optional<Reason> limit = limit_reached_by([&] {
            if (can_tune(subject, options_) && played_.moves.empty()) {
                search_tuned_first(subject);
            } else {
                search_plain_only(subject);
            }
        });
        if (solution_.win) {
            solution_.verdict = Verdict::winnable;
            solution_.stopped_by = limit;
            solution_.optimal = solution_.optimal && !limit && !solution_.bounds_staleness;
        } else if (limit || !solution_.cuts.empty()) {
            solution_.reason = limit.value_or(Reason::capacity);
        } else {
            solution_.verdict = Verdict::safe;
        }
        solution_.seconds = budget_.seconds();
        return std::move(solution_);
    }

private:
    void search_plain_only(const Subject& subject) {
        if (subject.prefers_sequential) {
            search_plain(as_sequential(subject), solution_);
            solution_.assumes_sequential = solution_.win.has_value();
        }
        if (!solution_.win) search_plain(subject, solution_);
    }

    void search_tuned_first(const Subject& subject) {
        // This refuses bad rules, also where the first search settles the matter.
        std::ignore = machine_for(subject);
        const Subject sequential = as_sequential(subject);
        if (is_weak(subject)) {
            const bool has_race = search_tuned(sequential);
            if (solution_.win && subject.prefers_sequential) {
                solution_.assumes_sequential = true;
                shorten(sequential);
                return;
            }
            if (!solution_.win && !has_race && solution_.cuts.empty()) {
                solution_.reductions.emplace_back("race-free");
                return;
            }
            solution_ = {};
            is_hunted_ = false;
        }
        search_tuned(subject);
        if (solution_.win) shorten(subject);
    }

    // Says whether it met a race. Each time that the search has grown fourfold, single schedules get a share.
    bool search_tuned(const Subject& subject) {
        solution_.reductions = {"long-steps"};
        const std::unique_ptr<runtime::Machine> tuned = machine_for(subject, true);
        std::optional<ProgramSpace> space(std::in_place, *tuned, budget_, ProgramSpace::Setup{});
        std::optional<Hunter> hunter;
        std::uint64_t earlier_work = 0;
        for (std::uint64_t allowed = work_before_hunting;;) {
            space->allow_work(allowed - std::min(allowed, earlier_work));
            std::optional<Finding> found;
            if (!is_within_its_work([&] { found = find_win(*space, Minimize::moves, budget_, solution_); })) {
                const bool is_first_pause = !hunter;
                if (is_first_pause) hunter.emplace(subject, budget_);
                if (hunt(*hunter, allowed / work_for_each_of_hunting, subject, *space)) return true;
                // A guess that fails only deep in a large search would waste all of it.
                if (is_first_pause && runtime::rehearse(tuned->common())) {
                    earlier_work += space->work();
                    space.emplace(*tuned, budget_, ProgramSpace::Setup{});
                }
                allowed *= 4;
            } else if (space->is_surprised()) {
                earlier_work += space->work();
                learn_from_surprise(*tuned);
                space.emplace(*tuned, budget_, ProgramSpace::Setup{});
            } else {
                tuned_work_ = space->work();
                space.reset();
                if (found) take_tuned(*found, *tuned, subject);
                return tuned->has_seen_a_race();
            }
        }
    }

    bool hunt(Hunter& hunter, std::uint64_t work, const Subject& subject, const ProgramSpace& searched) {
        solution_.states = searched.state_count();
        solution_.transitions = searched.transition_count();
        std::optional<Trace> trace = hunter.hunt_until(work);
        if (!trace) return false;
        const std::unique_ptr<runtime::Machine> plain = machine_for(subject);
        const std::optional<Replay> end = replay_to_first_win(*plain, *trace);
        if (!end || !end->win) throw std::logic_error("the solver hunted a win that the rules do not confirm");
        solution_.win = end->win;
        solution_.trace = *std::move(trace);
        solution_.assumptions = plain->assumptions();
        is_hunted_ = true;
        return true;
    }

    // The plain machine may meet a data race part of the way through a long step, or only a few steps later.
    void take_tuned(const Finding& found, const runtime::Machine& tuned, const Subject& subject) {
        const std::unique_ptr<runtime::Machine> plain = machine_for(subject);
        if (const auto moves = runtime::unfold(tuned, found.moves, *plain)) {
            runtime::Playback playback(*plain);
            Trace trace{.moves = with_serials(playback, *moves)};
            const std::optional<Replay> end = replay_to_first_win(*plain, trace);
            if (end && (end->win || (found.victim && !end->program_ended))) {
                solution_.win = end->win.value_or(WinKind::stuck);
                solution_.trace = std::move(trace);
                if (!end->win) solution_.victim = serial_of_victim(found, tuned);
                return;
            }
        }
        search_plain(subject, solution_);
        if (!solution_.win) throw std::logic_error("the solver found a win that the rules do not have");
    }

    void shorten(const Subject& subject) {
        if (solution_.optimal || is_hunted_ || options_.search.strategy != Strategy::bfs) return;
        Effort effort;
        if (is_within_its_work([&] { search_plain(subject, effort, least_work_for_shortening + tuned_work_); }))
            solution_.bounds_staleness = solution_.bounds_staleness || effort.bounds_staleness;
    }

    // Does nothing if these rules don't have the moves that were played.
    void search_plain(const Subject& subject, Effort& effort, std::optional<std::uint64_t> most_work = {}) {
        const std::unique_ptr<runtime::Machine> plain = machine_for(subject);
        auto position = replay(*plain, played_);
        auto* reached = std::get_if<Replay>(&position);
        if (reached == nullptr) return;
        ProgramSpace space(*plain, budget_, {.first = std::move(reached->state)});
        if (most_work) space.allow_work(*most_work);
        effort.reductions.clear();
        if (const std::optional<Finding> found = find_win(space, options_.minimize, budget_, effort))
            take(*found, *plain);
    }

    // No search is trusted with a win: a replay must end the same way.
    void take(const Finding& found, const runtime::Machine& plain) {
        runtime::Playback playback(plain);
        std::ignore = replay(plain, playback, played_);
        Trace trace{.moves = with_serials(playback, found.moves), .loop = found.loop};
        const auto replayed = replay(plain, joined(played_, trace));
        const auto* end = std::get_if<Replay>(&replayed);
        if (end == nullptr || (found.win == WinKind::stuck ? end->win || end->program_ended : end->win != found.win))
            throw std::logic_error("the solver found a win that the rules do not confirm");
        solution_.win = found.win;
        solution_.trace = std::move(trace);
        solution_.optimal = found.is_shortest;
        solution_.victim = found.victim ? std::optional(end->serials[*found.victim]) : std::nullopt;
    }

    Trace played_;
    const SolveOptions& options_;
    Budget& budget_;
    Solution solution_;
    std::uint64_t tuned_work_ = 0;
    bool is_hunted_ = false;
};

std::variant<JudgedTrace, IllegalMove> judge_under(const Subject& subject, const Trace& trace, Budget& budget) {
    const std::unique_ptr<runtime::Machine> machine = machine_for(subject);
    auto replayed = replay(*machine, trace);
    if (auto* illegal = std::get_if<IllegalMove>(&replayed)) return std::move(*illegal);
    JudgedTrace judged{.replay = std::get<Replay>(std::move(replayed))};
    Replay& end = judged.replay;
    if (end.win || end.program_ended || !subject.settings.rules.goals.has(WinKind::stuck)) return judged;
    judged.limit = limit_reached_by([&] {
        if (const std::optional<int> place = stuck_place(*machine, end.state, budget)) {
            end.outcome = Outcome::won;
            end.win = WinKind::stuck;
            end.victim = end.serials[*place];
        }
    });
    return judged;
}

// As `solve` does, it takes a win under `sequential` first.
std::variant<JudgedTrace, IllegalMove> judge(const Subject& subject, const Trace& trace, Budget& budget) {
    if (subject.prefers_sequential) {
        auto judged = judge_under(as_sequential(subject), trace, budget);
        const auto* legal = std::get_if<JudgedTrace>(&judged);
        if (legal != nullptr && legal->replay.win) return judged;
    }
    return judge_under(subject, trace, budget);
}

}  // namespace

Solution solve(const Subject& subject, const SolveOptions& options) {
    Budget budget(options.search);
    return ProgramSearch({}, options, budget).run(subject);
}

std::variant<Solution, IllegalMove> hint(const Subject& subject, const Trace& played, const SolveOptions& options) {
    if (played == Trace{}) return solve(subject, options);
    Budget budget(options.search);
    auto judged = judge(subject, played, budget);
    if (auto* illegal = std::get_if<IllegalMove>(&judged)) return std::move(*illegal);
    const Replay& end = std::get<JudgedTrace>(judged).replay;
    if (!end.win && !end.program_ended) {
        // Only the plain machine can start from a position, so a proof from the first state is much quicker.
        if (can_tune(subject, options)) {
            Solution whole = ProgramSearch({}, options, budget).run(subject);
            if (whole.verdict == Verdict::safe) return whole;
        }
        return ProgramSearch(played, options, budget).run(subject);
    }
    Solution solution;
    solution.verdict = end.win ? Verdict::winnable : Verdict::safe;
    solution.win = end.win;
    solution.optimal = end.win && end.win != WinKind::starvation;
    if (end.win == WinKind::starvation) solution.trace.loop = 0;
    solution.victim = end.victim;
    solution.seconds = budget.seconds();
    return solution;
}

std::variant<JudgedTrace, IllegalMove> judge_trace(const Subject& subject, const Trace& trace,
                                                   const SearchOptions& options) {
    Budget budget(options);
    return judge(subject, trace, budget);
}

}  // namespace interleave::program
