// Which searches answer `solve` and `hint`, and in what order.
#include "solver/program/solve.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "solver/program/hunt.h"
#include "solver/program/property_search.h"
#include "solver/program/stuck_end.h"
#include "solver/program/win_search.h"
#include "solver/search/limited.h"
#include "src/runtime/rehearsal.h"

namespace interleave::program {
namespace {

// Work is as ProgramSpace counts it. Some tens of thousands of moves come to a few million.
constexpr std::uint64_t work_before_hunting = 4'000'000;
constexpr std::uint64_t transitions_for_each_of_hunting = 8;
constexpr std::uint64_t least_hunting = 20'000;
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

// A run that ends may break a property too, but `stuck` comes first.
bool leaves_room_for_stuck(const Replay& end) {
    return !end.program_ended && end.win.value_or(WinKind::property) == WinKind::property;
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
        prefers_sequential_ = subject.prefers_sequential;
        const std::optional<Reason> limit = limit_reached_by([&] {
            if (can_tune(subject, options_) && played_.moves.empty()) {
                search_tuned_first(subject);
            } else {
                search_plain_only(subject);
            }
        });
        if (solution_.win || take_hunted()) {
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
        // Where only hoists are weak, a search with them is hardly larger than one without.
        if (is_weak(subject) &&
            (subject.prefers_sequential || subject.settings.rules.memory != MemoryModel::sequential)) {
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
            solution_ = hunted_ = {};
        }
        const bool has_race = search_tuned(subject);
        if (solution_.win) {
            shorten(subject);
        } else if (is_weak(subject) && !has_race && solution_.cuts.empty()) {
            solution_.reductions.emplace_back("race-free");
        }
    }

    // Says whether it met a race.
    bool search_tuned(const Subject& subject) {
        solution_.reductions = {"long-steps"};
        const std::unique_ptr<runtime::Machine> tuned = machine_for(subject, true);
        std::optional<Hunt> hunt;
        std::optional<Finding> found;
        for (;;) {
            ProgramSpace space(*tuned, budget_, {});
            space.allow_work(work_before_hunting, [&, is_first = !hunt]() -> std::optional<std::uint64_t> {
                return hunts_in_vain(hunt, subject, space) && !is_first ? std::optional(2 * space.work())
                                                                        : std::nullopt;
            });
            if (!is_within_its_work([&] { found = find_win(space, Minimize::moves, budget_, solution_); })) {
                solution_.states = space.state_count();
                solution_.transitions = space.transition_count();
                if (take_hunted()) return true;
                // A guess that fails only deep in a large search would waste all of it.
                std::ignore = runtime::rehearse(tuned->common());
            } else if (space.is_surprised()) {
                learn_from_surprise(*tuned);
            } else {
                tuned_work_ = space.work();
                break;
            }
        }
        if (found) take_tuned(*found, *tuned, subject);
        return tuned->has_seen_a_race();
    }

    // One worker does this, each time that the search has doubled.
    bool hunts_in_vain(std::optional<Hunt>& hunt, const Subject& subject, const ProgramSpace& searched) {
        if (!hunt) hunt.emplace(subject, budget_, options_.seed);
        const std::uint64_t work = least_hunting + (searched.transition_count() / transitions_for_each_of_hunting);
        if (hunted_.win || hunt->until(work, hunted_))
            hunted_.assumes_sequential = prefers_sequential_ && !is_weak(subject);
        return !hunted_.win;
    }

    bool take_hunted() {
        if (!hunted_.win) return false;
        hunted_.reductions = std::move(solution_.reductions);
        hunted_.states = solution_.states;
        hunted_.transitions = solution_.transitions;
        solution_ = std::exchange(hunted_, {});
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
        if (solution_.optimal || solution_.engine == Engine::hunt || options_.search.strategy != Strategy::bfs) return;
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
        std::optional<Hunt> hunt;
        if (most_work) {
            space.allow_work(*most_work);
        } else if (played_.moves.empty()) {
            // This search is for a shortest trace, so a hunted one only stands by for a limit.
            space.allow_work(work_before_hunting, [&] {
                if (!hunted_.win && !hunts_in_vain(hunt, subject, space) && options_.on_hunted)
                    options_.on_hunted(hunted_.win.value());
                return std::optional(2 * space.work());
            });
        }
        effort.reductions.clear();
        std::optional<Finding> found = find_win(space, options_.minimize, budget_, effort);
        if (!found && checks_properties(*plain))
            found =
                find_breaking_run(space, played_.moves.empty() ? Past() : reached->past, budget_, solution_.warnings);
        if (found) take(*found, *plain);
    }

    // No search is trusted with a win: a replay must end the same way.
    void take(const Finding& found, const runtime::Machine& plain) {
        runtime::Playback playback(plain);
        std::ignore = replay(plain, playback, played_);
        Trace trace{.moves = with_serials(playback, found.moves), .loop = found.loop};
        const auto replayed = replay(plain, joined(played_, trace));
        const auto* end = std::get_if<Replay>(&replayed);
        if (end == nullptr || (found.win == WinKind::stuck ? !leaves_room_for_stuck(*end) : end->win != found.win))
            throw std::logic_error("the solver found a win that the rules do not confirm");
        solution_.win = found.win;
        solution_.trace = std::move(trace);
        solution_.optimal = found.is_shortest;
        if (found.win == WinKind::property) solution_.breach = end->breach;
        solution_.victim = found.victim ? std::optional(end->serials[*found.victim]) : std::nullopt;
    }

    Trace played_;
    const SolveOptions& options_;
    Budget& budget_;
    Solution solution_;
    Solution hunted_;
    std::uint64_t tuned_work_ = 0;
    bool prefers_sequential_ = false;
};

std::variant<JudgedTrace, IllegalMove> judge_under(const Subject& subject, const Trace& trace, Budget& budget) {
    const std::unique_ptr<runtime::Machine> machine = machine_for(subject);
    auto replayed = replay(*machine, trace);
    if (auto* illegal = std::get_if<IllegalMove>(&replayed)) return std::move(*illegal);
    JudgedTrace judged{.replay = std::get<Replay>(std::move(replayed))};
    Replay& end = judged.replay;
    if (!leaves_room_for_stuck(end) || (end.win && trace.loop) || !subject.settings.rules.goals.has(WinKind::stuck))
        return judged;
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
    if (options.engine == Engine::symbolic)
        throw InputError(
            "the symbolic strategy can't take a heap, which a C# program or a level with objects has; use "
            "the default strategy");
    if (options.engine == Engine::hunt) return hunt_alone(subject, options);
    Budget budget(options.search);
    return ProgramSearch({}, options, budget).run(subject);
}

std::variant<Solution, IllegalMove> hint(const Subject& subject, const Trace& played, const SolveOptions& options) {
    if (played == Trace{} || options.engine == Engine::symbolic) return solve(subject, options);
    if (options.engine == Engine::hunt)
        throw InputError("a program is hunted only from its start; use the default strategy");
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
    solution.optimal = end.win && !is_won_by_loop(*end.win);
    if (end.win && is_won_by_loop(*end.win)) solution.trace.loop = 0;
    solution.breach = end.breach;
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
