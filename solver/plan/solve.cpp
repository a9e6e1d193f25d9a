#include "solver/plan/solve.h"

#include <stdexcept>
#include <utility>

#include "solver/liveness/liveness.h"
#include "solver/plan/aided_search.h"
#include "solver/plan/engines.h"
#include "solver/plan/level_search.h"
#include "solver/plan/property_search.h"
#include "solver/search/limited.h"

namespace interleave {
namespace {

// A run that has come to a halt may break a property too, but `stuck` goes first.
bool may_be_stuck(const Replay& end) {
    return (!end.win || end.win == WinKind::property) && !end.program_ended;
}

// The tuned search is trusted with no win: the plain machine must end the same way.
void confirm(const Machine& machine, const Trace& played, const Solution& solution) {
    Trace whole{.moves = played.moves};
    if (solution.trace.loop) whole.loop = played.moves.size() + *solution.trace.loop;
    whole.moves.insert(whole.moves.end(), solution.trace.moves.begin(), solution.trace.moves.end());
    const auto outcome = replay(machine, whole);
    const auto* replayed = std::get_if<Replay>(&outcome);
    const bool agrees = replayed != nullptr &&
                        (solution.win == WinKind::stuck ? may_be_stuck(*replayed) : replayed->win == solution.win);
    if (!agrees) throw std::logic_error("the solver found a win that the rules do not confirm");
}

Solution ask_engine(const Machine& machine, const State& position, SolveOptions options, double seconds_spent) {
    if (options.search.timeout) *options.search.timeout -= seconds_spent;
    if (options.engine == Engine::search) return search_with_aid(machine, position, options);
    if (options.engine == Engine::hunt) return hunt_level(machine, position, options);
    options.search.max_states.reset();
    Budget budget(options.search);
    return solve_symbolically(machine, position, budget, Traces::wanted);
}

Solution solve_after(const Machine& machine, const Trace& played, const State& position, const SolveOptions& options,
                     Budget& budget, const Searcher& searcher = {}) {
    Solution solution = searcher ? search_level(machine, position, options, budget, searcher)
                                 : ask_engine(machine, position, options, budget.seconds());
    solution = with_properties(std::move(solution), machine, position, played.moves, options.reduce, budget);
    if (solution.win) confirm(machine, played, solution);
    solution.seconds = budget.seconds();
    return solution;
}

JudgedTrace judge_stuck(const Machine& machine, Replay replayed, Budget& budget) {
    JudgedTrace judged{.replay = std::move(replayed)};
    Replay& end = judged.replay;
    if (!may_be_stuck(end) || !machine.rules().goals.has(WinKind::stuck)) return judged;
    const std::uint64_t bytes_before = budget.bytes();
    judged.limit = limit_reached_by([&] {
        const LevelGraph level(machine, end.state, budget);
        if (const std::optional<Reason> limit = level.graph().limit) throw LimitReached(*limit);
        if (const int victim = stuck_threads(level, budget).front(); victim != no_victim) {
            end.outcome = Outcome::won;
            end.win = WinKind::stuck;
            end.victim = ThreadId{victim};
        }
    });
    budget.refund(budget.bytes() - bytes_before);  // the graph is gone
    return judged;
}

}  // namespace

Solution solve(const Machine& machine, const SolveOptions& options) {
    return solve_with(machine, options, {});
}

Solution solve_with(const Machine& machine, const SolveOptions& options, const Searcher& searcher) {
    Budget budget(options.search);
    return solve_after(machine, {}, machine.first_state(), options, budget, searcher);
}

Solution solve_for_any_win(const Machine& machine, const SolveOptions& options) {
    Budget budget(options.search);
    Solution solution = search_level_for_any_win(machine, options, budget);
    if (solution.win) confirm(machine, {}, solution);
    return solution;
}

std::variant<Solution, IllegalMove> hint(const Machine& machine, const Trace& played, const SolveOptions& options) {
    if (played == Trace{}) return solve(machine, options);
    Budget budget(options.search);
    auto outcome = replay(machine, played);
    if (auto* illegal = std::get_if<IllegalMove>(&outcome)) return std::move(*illegal);
    const Replay end = judge_stuck(machine, std::get<Replay>(std::move(outcome)), budget).replay;
    if (!end.win && !end.program_ended) return solve_after(machine, played, end.state, options, budget);
    return Solution{
        .verdict = end.win ? Verdict::winnable : Verdict::safe,
        .win = end.win,
        .optimal = end.win && !is_won_by_loop(*end.win),
        .trace = {.loop = end.win && is_won_by_loop(*end.win) ? std::optional<std::size_t>(0) : std::nullopt},
        .victim = end.victim,
        .seconds = budget.seconds()};
}

std::variant<JudgedTrace, IllegalMove> judge_trace(const Machine& machine, const Trace& trace,
                                                   const SearchOptions& options) {
    auto outcome = replay(machine, trace);
    if (auto* illegal = std::get_if<IllegalMove>(&outcome)) return std::move(*illegal);
    Budget budget(options);
    return judge_stuck(machine, std::get<Replay>(std::move(outcome)), budget);
}

std::string_view name_of(Verdict verdict) {
    switch (verdict) {
        case Verdict::winnable: return "winnable";
        case Verdict::safe: return "safe";
        case Verdict::unknown: return "unknown";
    }
    return {};
}

}  // namespace interleave
