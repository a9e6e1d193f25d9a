// Solves a level, compares the result with its headers, and gathers its warnings and measures.
#include "solver/check/check.h"

#include <algorithm>
#include <tuple>

#include "solver/analysis/level_wins.h"
#include "solver/check/find_warnings.h"
#include "solver/check/random_scheduler.h"
#include "solver/repair/stated_work.h"
#include "solver/search/limited.h"
#include "src/io/terminal_text.h"

namespace interleave {
namespace {

void hold_to_expectation(const Headers& headers, LevelCheck& check) {
    const Solution& solution = check.solution;
    if (solution.win && headers.expect == Expectation::safe) {
        check.problems.push_back("Expect is safe, but there is " + std::string(name_of(*solution.win)) + " in " +
                                 counted(solution.trace.moves.size(), "move"));
    } else if (solution.verdict == Verdict::safe && headers.expect == Expectation::winnable) {
        check.problems.emplace_back("Expect is winnable, but the level is safe");
    } else if (solution.verdict == Verdict::safe && headers.par) {
        check.problems.push_back("Par is " + std::to_string(*headers.par) + ", but a safe level has no win");
    }
}

// A starvation trace need not be a shortest one, so it can refute only a par that is longer.
void hold_to_par(const Headers& headers, LevelCheck& check) {
    if (!check.solution.win || headers.expect == Expectation::safe) return;
    const int length = static_cast<int>(check.solution.trace.moves.size());
    const bool is_loop = check.solution.win == WinKind::starvation;
    if (headers.par == length || (is_loop && headers.par && *headers.par < length)) return;
    if (headers.par || !is_loop) check.par_to_record = length;
    if (!headers.par) return;
    check.problems.push_back("Par is " + std::to_string(*headers.par) + ", but " +
                             (is_loop ? "there is a win in " : "the shortest win takes ") + counted(length, "move"));
}

void hold_to_intentions(const Headers& headers, LevelCheck& check) {
    for (const std::string& name : headers.intended) {
        for (Warning& warning : check.warnings) warning.is_intended |= name_of(warning.kind) == name;
        if (std::ranges::find(warning_names, name) != warning_names.end()) continue;
        std::string problem = "Intended names `" + name + "`, but the warnings are";
        for (const std::string_view known : warning_names) problem += " " + std::string(known) + ",";
        problem.pop_back();
        check.problems.push_back(problem);
    }
}

void measure_on_graph(const LevelGraph& level, Budget& budget, const Solution& solution, Difficulty& difficulty) {
    const WinMap wins = map_wins(level, budget);
    const StateGraph& graph = level.graph();
    bool can_lose = std::ranges::any_of(graph.arcs, [](const Arc& arc) { return arc.target == Arc::end_without_win; });
    bool can_always_win = !graph.limit;
    for (StateIndex state = 0; state < graph.size(); ++state) {
        can_lose |= wins.has_no_win_left(state);
        can_always_win &= wins.distance(state).has_value();
    }
    if (can_lose || can_always_win) difficulty.has_dead_end = can_lose;
    if (graph.limit || solution.win == WinKind::starvation) return;
    difficulty.random_win = chance_of_winning(wins, budget);
    difficulty.quick_random_win = chance_of_winning_within(wins, 2 * difficulty.length, budget);
}

void study_graph(Measurer& measurer, LevelCheck& check) {
    const Machine& machine = measurer.machine();
    Budget budget(measurer.bounded_options());
    const bool is_safe = check.solution.verdict == Verdict::safe;
    if (is_safe && check.solution.states > budget.max_states()) throw LimitReached(Reason::states);
    const LevelGraph level(machine, machine.first_state(), budget);
    measurer.note_limit(level.graph().limit);
    if (level.graph().size() == 0) return;
    if (level.graph().is_complete()) {
        Coverage coverage(level, budget);
        warn_of_unreachable(machine.program(), coverage, is_safe, check.warnings);
    }
    if (check.difficulty) measure_on_graph(level, budget, check.solution, *check.difficulty);
}

void study_win(Measurer& measurer, LevelCheck& check) {
    const Solution fewest = measurer.solve_for_fewest_switches();
    Difficulty difficulty{.length = static_cast<int>(check.solution.trace.moves.size())};
    if (fewest.win) difficulty.fewest_switches = count_switches(fewest.trace.moves);
    check.difficulty = difficulty;
    warn_of_no_switch(measurer.machine().program(), fewest.win ? fewest.trace : check.solution.trace, check.warnings);
    warn_of_needless_rules(measurer, check.warnings);
    warn_of_shorter_win(measurer, check.solution, check.warnings);
}

}  // namespace

void hold_to_headers(const Headers& headers, LevelCheck& check) {
    hold_to_expectation(headers, check);
    hold_to_par(headers, check);
}

LevelCheck check_level(const Machine& machine, const CheckOptions& options) {
    const Program& program = machine.program();
    std::ignore = repair::read_work(program, options.overrides);
    Measurer measurer(machine, options);
    SolveOptions shortest{.search = measurer.unbounded_options(), .reduce = options.reduce};
    shortest.search.strategy = Strategy::bfs;
    LevelCheck check{.solution = solve(machine, shortest)};

    warn_of_impossible_goals(program, check.warnings);
    if (check.solution.win) study_win(measurer, check);
    if (check.solution.verdict != Verdict::unknown) {
        measurer.note_limit(limit_reached_by([&] { study_graph(measurer, check); }));
    }
    check.measure_limit = measurer.limit();
    for (Warning& warning : check.warnings) warning.line = program.source.position(warning.span.begin).line;
    std::ranges::stable_sort(check.warnings, {}, &Warning::line);

    if (check.solution.win && program.headers.work.empty()) {
        check.notes.emplace_back("it states no `Work`, so a repair is held only to what its runs show");
    }

    hold_to_headers(program.headers, check);
    hold_to_intentions(program.headers, check);
    return check;
}

}  // namespace interleave
