#include "solver/check/study.h"

#include <algorithm>

#include "solver/check/find_warnings.h"
#include "solver/check/random_scheduler.h"

namespace interleave {
namespace {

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

}  // namespace

Attempted study_win(Measurer& measurer, LevelCheck& check) {
    const Attempted shortest{.win = check.solution.win, .moves = check.solution.trace.moves.size()};
    Attempted fewest = measurer.solve_under(measurer.rules(), Minimize::switches);
    Difficulty difficulty{.length = static_cast<int>(shortest.moves)};
    if (fewest.win) difficulty.fewest_switches = fewest.switches;
    check.difficulty = difficulty;
    warn_of_needless_rules(measurer, check.warnings);
    warn_of_shorter_win(measurer, shortest, check.warnings);
    return fewest;
}

void measure_on_graph(const WinMap& wins, Budget& budget, LevelCheck& check) {
    if (!check.difficulty) return;
    Difficulty& difficulty = *check.difficulty;
    const StateGraph& graph = wins.graph();
    bool can_lose = std::ranges::any_of(graph.arcs, [](const Arc& arc) { return arc.target == Arc::end_without_win; });
    bool can_always_win = !graph.limit;
    for (StateIndex state = 0; state < graph.size(); ++state) {
        can_lose |= wins.has_no_win_left(state);
        can_always_win &= wins.distance(state).has_value();
    }
    if (can_lose || can_always_win) difficulty.has_dead_end = can_lose;
    if (graph.limit || check.solution.win == WinKind::starvation) return;
    difficulty.random_win = chance_of_winning(wins, budget);
    difficulty.quick_random_win = chance_of_winning_within(wins, 2 * difficulty.length, budget);
}

void finish_study(const Source& source, const Headers& headers, const Measurer& measurer, LevelCheck& check) {
    check.measure_limit = measurer.limit();
    if (check.solution.win && headers.work.empty()) {
        check.notes.emplace_back("it states no `Work`, so a repair is held only to what its runs show");
    }
    settle_warnings(source, headers, check);
}

void settle_warnings(const Source& source, const Headers& headers, LevelCheck& check) {
    for (Warning& warning : check.warnings) warning.line = source.position(warning.span.begin).line;
    std::ranges::stable_sort(check.warnings, {}, &Warning::line);
    hold_to_intentions(headers, check);
}

}  // namespace interleave
