// Warnings about a win that comes more cheaply than the level means it to.
#include <algorithm>
#include <utility>

#include "solver/check/find_warnings.h"
#include "src/io/terminal_text.h"

namespace interleave {
namespace {

std::string win_in_moves(const Solution& solution) {
    return std::string(name_of(solution.win.value_or(WinKind::failure))) + " in " +
           counted(solution.trace.moves.size(), "move");
}

// Warns if the level can be won under the weaker rules too.
bool warn_if_won_under(Measurer& measurer, const Rules& weaker, Warning warning, std::vector<Warning>& warnings) {
    const Solution solution = measurer.solve_under(weaker);
    if (solution.verdict != Verdict::winnable) return false;
    warning.message += win_in_moves(solution);
    warnings.push_back(std::move(warning));
    return true;
}

void warn_of_needless_allowance(Measurer& measurer, bool Rules::* allowance, const std::string& name,
                                std::vector<Warning>& warnings) {
    Rules weaker = measurer.machine().rules();
    if (!std::exchange(weaker.*allowance, false)) return;
    warn_if_won_under(measurer, weaker,
                      {.kind = WarningKind::needless_allow,
                       .span = header_span(measurer.machine().program(), "Allow"),
                       .message = "the win doesn't need " + name + ": without it there is still "},
                      warnings);
}

void warn_of_needless_memory(Measurer& measurer, std::vector<Warning>& warnings) {
    const MemoryModel stated = measurer.machine().rules().memory;
    Rules weaker = measurer.machine().rules();
    for (const auto& [name, model] : memory_models) {
        if (model == stated) return;
        weaker.memory = model;
        const Warning warning{.kind = WarningKind::needless_memory,
                              .span = header_span(measurer.machine().program(), "Memory"),
                              .message = "the win doesn't need " + std::string(name_of(stated)) + ": under " +
                                         std::string(name) + " there is still "};
        if (warn_if_won_under(measurer, weaker, warning, warnings)) return;
    }
}

}  // namespace

Span header_span(const Program& program, std::string_view key) {
    const auto place = std::ranges::find(program.header_places, key, &HeaderPlace::key);
    return place == program.header_places.end() ? Span{} : place->entry;
}

void warn_of_no_switch(const Program& program, const Trace& fewest_switches, std::vector<Warning>& warnings) {
    const std::vector<Move>& moves = fewest_switches.moves;
    if (count_switches(moves) > 0) return;
    const Thread& thread = program.threads[moves.empty() ? 0 : moves.front().thread];
    warnings.push_back({.kind = WarningKind::no_switch,
                        .span = thread.heading,
                        .message = moves.empty() ? "the level is won before any move"
                                                 : thread.name + " wins alone, in " + counted(moves.size(), "move") +
                                                       " and with no context switch"});
}

void warn_of_needless_rules(Measurer& measurer, std::vector<Warning>& warnings) {
    for (const auto& [name, allowance] : allowances)
        warn_of_needless_allowance(measurer, allowance, std::string(name), warnings);
    warn_of_needless_memory(measurer, warnings);
}

// With the level's own goals still counting, the search goes no deeper than the intended win.
void warn_of_shorter_win(Measurer& measurer, const Solution& intended, std::vector<Warning>& warnings) {
    const Goals stated = measurer.machine().rules().goals;
    const auto is_stated = [&](WinKind kind) { return stated.has(kind); };
    if (std::ranges::all_of(kinds_in(Goals::defaults()), is_stated)) return;
    Rules wider = measurer.machine().rules();
    wider.goals = Goals::defaults();
    const Solution other = measurer.solve_under(wider);
    if (!other.win || is_stated(*other.win) || other.trace.moves.size() >= intended.trace.moves.size()) return;
    warnings.push_back({.kind = WarningKind::shorter_win,
                        .span = header_span(measurer.machine().program(), "Goal"),
                        .message = "the goal is " + win_in_moves(intended) + ", but there is " + win_in_moves(other)});
}

}  // namespace interleave
