// States what each option of the solver promises, in terms of the reference's answer.
#include "tests/solver/differential.h"

#include <algorithm>
#include <random>
#include <stdexcept>

#include "solver/plan/solve.h"
#include "src/language/load.h"
#include "tests/random/reference.h"
#include "tests/random/reference_liveness.h"

namespace interleave::differential {
namespace {

using random_levels::Answer;
using random_levels::PlainGraph;

constexpr std::size_t reference_states = 3'000;
constexpr std::uint64_t tuned_states = 20'000;

void require(bool holds, const std::string& what) {
    if (!holds) throw std::logic_error(what);
}

void require_equal(std::uint64_t found, std::uint64_t right, const std::string& what) {
    require(found == right, what + " is " + std::to_string(found) + ", not " + std::to_string(right));
}

SolveOptions options_for(Reduce reduce, unsigned workers, Strategy strategy = Strategy::bfs) {
    return {.search = {.strategy = strategy, .workers = workers, .max_states = tuned_states}, .reduce = reduce};
}

std::string name_of(const SolveOptions& options) {
    return std::string(options.reduce == Reduce::none ? "none" : "auto") +
           (options.search.strategy == Strategy::dfs ? ", dfs" : "") +
           (options.minimize == Minimize::switches ? ", switches" : "") + ", " +
           std::to_string(options.search.workers) + " workers: ";
}

// Follows the trace through the reference's own graph.
void check_trace(const Machine& machine, const PlainGraph& graph, const Solution& found, const std::string& run) {
    if (found.win == WinKind::starvation) {
        require(random_levels::trace_starves(machine, graph, found.trace, found.victim.value_or(ThreadId{})),
                run + "the loop starves nobody fairly");
        return;
    }
    std::optional<std::size_t> node = 0;
    std::optional<WinKind> win = graph[0].win;
    for (const Move& move : found.trace.moves) {
        if (!node) throw std::logic_error(run + "the trace goes on after the end");
        const auto arc = std::ranges::find(graph[*node].arcs, move, &random_levels::PlainArc::move);
        require(arc != graph[*node].arcs.end(), run + "the trace has an illegal move");
        node = arc->target;
        win = node ? graph[*node].win : arc->win;
    }
    if (!win && node && random_levels::stuck_states(machine, graph)[*node]) win = WinKind::stuck;
    require(win == found.win, run + "the trace doesn't end in its win");
}

void check_win(const Answer& right, const SolveOptions& options, const Solution& found, const std::string& run) {
    const auto is_about_progress = [](std::optional<WinKind> kind) {
        return kind && row_of(*kind).won_by == WonBy::future;
    };
    if (is_about_progress(found.win) || is_about_progress(*right.wins.begin())) {
        require(found.win == *right.wins.begin(), run + "the wrong kind of win");
    }
    const std::size_t length = found.trace.moves.size();
    if (!right.length || !right.fewest_switches) {
        require(!found.optimal, run + "starvation is called optimal");
    } else if (options.search.strategy == Strategy::dfs) {
        require(!found.optimal || length == right.length, run + "a long trace is called optimal");
    } else if (options.minimize == Minimize::switches) {
        require_equal(count_switches(found.trace.moves), right.fewest_switches->first, run + "switches");
        require_equal(length, right.fewest_switches->second, run + "length");
        require(found.optimal || right.has_cut || found.bounds_staleness, run + "not called optimal");
    } else {
        require_equal(length, *right.length, run + "length");
        require(found.optimal == (right.optimal && !found.bounds_staleness), run + "optimal is wrong");
    }
}

void check(const Machine& machine, const PlainGraph& graph, const Answer& right, const SolveOptions& options,
           const Solution& found) {
    const std::string run = name_of(options);
    const Verdict otherwise = right.has_cut ? Verdict::unknown : Verdict::safe;
    const Verdict verdict = right.wins.empty() ? otherwise : Verdict::winnable;
    require(found.verdict == verdict,
            run + std::string(name_of(found.verdict)) + ", not " + std::string(name_of(verdict)));
    require(right.forgets || !found.bounds_staleness, run + "staleness is called bounded");
    if (verdict == Verdict::winnable) {
        check_trace(machine, graph, found, run);
        check_win(right, options, found, run);
    } else if (verdict == Verdict::unknown) {
        require(found.reason == Reason::capacity, run + "the reason is not capacity");
    } else if (options.reduce == Reduce::none) {
        require(found.bounds_staleness == right.forgets, run + "a bound on staleness is not named");
        require_equal(found.states, right.states, run + "states");
        require_equal(found.transitions, right.transitions, run + "transitions");
    }
}

void check_solve(const Machine& machine, const PlainGraph& graph, const Answer& right) {
    const auto checked = [&](const SolveOptions& options) {
        Solution found = solve(machine, options);
        check(machine, graph, right, options, found);
        return found;
    };
    for (const Reduce reduce : {Reduce::none, Reduce::automatic}) {
        const Trace alone = checked(options_for(reduce, 1)).trace;
        for (const unsigned workers : {2U, 4U}) {
            require(checked(options_for(reduce, workers)).trace == alone, "the trace depends on the workers");
        }
        checked(options_for(reduce, 2, Strategy::dfs));
        SolveOptions switches = options_for(reduce, 1);
        switches.minimize = Minimize::switches;
        checked(switches);
    }
}

// Walks a few moves at random, and asks for a hint and a judgement there.
void check_position(const Machine& machine, const PlainGraph& graph, std::uint64_t seed) {
    std::mt19937_64 engine(seed);
    Trace played;
    std::size_t node = 0;
    for (std::uint64_t left = engine() % 12; left > 0 && !graph[node].arcs.empty(); --left) {
        const random_levels::PlainArc& arc = graph[node].arcs[engine() % graph[node].arcs.size()];
        if (!arc.target) continue;
        played.moves.push_back(arc.move);
        node = *arc.target;
    }
    const PlainGraph rest = random_levels::explore(machine, graph[node].state, reference_states).value_or(graph);
    const bool is_stuck = machine.rules().goals.has(WinKind::stuck) && random_levels::stuck_states(machine, rest)[0];
    const std::optional<WinKind> won = !rest[0].win && is_stuck ? WinKind::stuck : rest[0].win;
    const std::string place = "after " + std::to_string(played.moves.size()) + " moves, ";
    require(std::get<JudgedTrace>(judge_trace(machine, played)).replay.win == won, place + "judged wrongly");

    const SolveOptions options = options_for(Reduce::automatic, 1);
    const auto found = std::get<Solution>(hint(machine, played, options));
    if (won && found.win == won && found.trace.moves.empty()) return;
    try {
        check(machine, rest, random_levels::answer(machine, rest), options, found);
    } catch (const std::logic_error& fault) {
        throw std::logic_error(place + "hint: " + fault.what());
    }
}

void check_reductions(const Machine& machine) {
    const Solution plain = solve(machine, options_for(Reduce::none, 2));
    if (plain.verdict == Verdict::unknown && plain.reason != Reason::capacity) return;
    const Solution reduced = solve(machine, options_for(Reduce::automatic, 2));
    if (reduced.reason == Reason::states) return;
    require(reduced.verdict == plain.verdict, "auto and none differ in verdict");
    require(reduced.optimal == plain.optimal, "auto and none differ in optimal");
    if (plain.win == WinKind::starvation) return;
    require_equal(reduced.trace.moves.size(), plain.trace.moves.size(), "auto's length");
}

}  // namespace

Comparison compare(const std::string& level, std::uint64_t seed) {
    const Machine machine(load_program("random.level", level));
    const auto graph = random_levels::explore(machine, machine.first_state(), reference_states);
    try {
        if (!graph) {
            check_reductions(machine);
            return {.kind = "large"};
        }
        const Answer right = random_levels::answer(machine, *graph);
        check_solve(machine, *graph, right);
        check_position(machine, *graph, seed);
        if (right.wins.empty()) return {.kind = right.has_cut ? "cut" : "safe"};
        return {.kind = std::string(name_of(*right.wins.begin()))};
    } catch (const std::exception& fault) {
        return {.fault = fault.what()};
    }
}

}  // namespace interleave::differential
