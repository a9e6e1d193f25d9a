// Solves a level, compares the result with its headers, and gathers its warnings and measures.
#include "solver/check/check.h"

#include <tuple>

#include "solver/analysis/level_wins.h"
#include "solver/check/find_warnings.h"
#include "solver/check/study.h"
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

// A trace with a loop need not be a shortest one, so it can refute only a par that is longer.
void hold_to_par(const Headers& headers, LevelCheck& check) {
    if (!check.solution.win || headers.expect == Expectation::safe) return;
    const int length = static_cast<int>(check.solution.trace.moves.size());
    const bool is_loop = is_won_by_loop(*check.solution.win);
    if (headers.par == length || (is_loop && headers.par && *headers.par < length)) return;
    if (headers.par || !is_loop) check.par_to_record = length;
    if (!headers.par) return;
    check.problems.push_back("Par is " + std::to_string(*headers.par) + ", but " +
                             (is_loop ? "there is a win in " : "the shortest win takes ") + counted(length, "move"));
}

Attempted attempted_by(const Solution& solution) {
    const std::vector<Move>& moves = solution.trace.moves;
    return {.win = solution.win,
            .reason = solution.reason,
            .moves = moves.size(),
            .switches = count_switches(moves),
            .first_mover = moves.empty() ? ThreadId{} : moves.front().thread};
}

Measurer::Solver solver_for(const Machine& machine) {
    return [&machine](const Rules& rules, const SolveOptions& options) {
        if (rules == machine.rules()) return attempted_by(solve(machine, options));
        Program program = machine.program();
        program.headers.rules = rules;
        return attempted_by(solve(Machine(std::move(program)), options));
    };
}

void study_graph(const Machine& machine, Measurer& measurer, LevelCheck& check) {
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
    // Whether a property is broken hangs on the way to a state too, so the graph gives no measures of that.
    if (check.difficulty && check.solution.win != WinKind::property)
        measure_on_graph(map_wins(level, budget), budget, check);
}

}  // namespace

void hold_to_headers(const Headers& headers, LevelCheck& check) {
    hold_to_expectation(headers, check);
    hold_to_par(headers, check);
}

LevelCheck check_level(const Machine& machine, const CheckOptions& options) {
    const Program& program = machine.program();
    std::ignore = repair::read_work(program, options.overrides);
    Measurer measurer(machine.rules(), program.header_places, solver_for(machine), options);
    SolveOptions shortest{.search = measurer.unbounded_options(), .reduce = options.reduce};
    shortest.search.strategy = Strategy::bfs;
    LevelCheck check{.solution = solve(machine, shortest)};

    warn_of_impossible_goals(program, measurer, check.warnings);
    for (const Diagnostic& premise : check.solution.warnings)
        check.warnings.push_back({.kind = WarningKind::vacuous, .span = premise.span, .message = premise.cause});
    if (check.solution.win) {
        const Attempted fewest = study_win(measurer, check);
        warn_of_no_switch(program, fewest.win ? fewest : attempted_by(check.solution), check.warnings);
    }
    if (check.solution.verdict != Verdict::unknown) {
        measurer.note_limit(limit_reached_by([&] { study_graph(machine, measurer, check); }));
    }
    hold_to_headers(program.headers, check);
    finish_study(program.source, program.headers, measurer, check);
    return check;
}

}  // namespace interleave
