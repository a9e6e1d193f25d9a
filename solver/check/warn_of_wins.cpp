// Warnings about a win that comes more cheaply than the level means it to.
#include <algorithm>
#include <utility>

#include "solver/check/find_warnings.h"
#include "src/io/terminal_text.h"

namespace interleave {
namespace {

std::string win_in_moves(const Attempted& solution) {
    return std::string(name_of(solution.win.value_or(WinKind::failure))) + " in " + counted(solution.moves, "move");
}

// Warns if the level can be won under the weaker rules too.
bool warn_if_won_under(Measurer& measurer, const Rules& weaker, Warning warning, std::vector<Warning>& warnings) {
    const Attempted solution = measurer.solve_under(weaker);
    if (!solution.win) return false;
    warning.message += win_in_moves(solution);
    warnings.push_back(std::move(warning));
    return true;
}

void warn_of_needless_allowance(Measurer& measurer, bool Rules::* allowance, const std::string& name,
                                std::vector<Warning>& warnings) {
    Rules weaker = measurer.rules();
    if (!std::exchange(weaker.*allowance, false)) return;
    warn_if_won_under(measurer, weaker,
                      {.kind = WarningKind::needless_allow,
                       .span = measurer.header_span("Allow"),
                       .message = "the win doesn't need " + name + ": without it there is still "},
                      warnings);
}

void warn_of_needless_memory(Measurer& measurer, std::vector<Warning>& warnings) {
    const MemoryModel stated = measurer.rules().memory;
    Rules weaker = measurer.rules();
    for (const auto& [name, model] : memory_models) {
        if (model == stated) return;
        weaker.memory = model;
        const Warning warning{.kind = WarningKind::needless_memory,
                              .span = measurer.header_span("Memory"),
                              .message = "the win doesn't need " + std::string(name_of(stated)) + ": under " +
                                         std::string(name) + " there is still "};
        if (warn_if_won_under(measurer, weaker, warning, warnings)) return;
    }
}

}  // namespace

void warn_of_no_switch(const Program& program, const Attempted& fewest_switches, std::vector<Warning>& warnings) {
    if (fewest_switches.switches > 0) return;
    const std::size_t moves = fewest_switches.moves;
    const Thread& thread = program.threads[fewest_switches.first_mover];
    warnings.push_back({.kind = WarningKind::no_switch,
                        .span = thread.heading,
                        .message = moves == 0 ? "the level is won before any move"
                                              : thread.name + " wins alone, in " + counted(moves, "move") +
                                                    " and with no context switch"});
}

void warn_of_needless_rules(Measurer& measurer, std::vector<Warning>& warnings) {
    for (const auto& [name, allowance] : allowances)
        warn_of_needless_allowance(measurer, allowance, std::string(name), warnings);
    warn_of_needless_memory(measurer, warnings);
}

// With the level's own goals still counting, the search goes no deeper than the intended win.
void warn_of_shorter_win(Measurer& measurer, const Attempted& intended, std::vector<Warning>& warnings) {
    const Goals stated = measurer.rules().goals;
    const auto is_stated = [&](WinKind kind) { return stated.has(kind); };
    if (std::ranges::all_of(kinds_in(Goals::defaults()), is_stated)) return;
    Rules wider = measurer.rules();
    wider.goals = Goals::defaults();
    const Attempted other = measurer.solve_under(wider);
    if (!other.win || is_stated(*other.win) || other.moves >= intended.moves) return;
    warnings.push_back({.kind = WarningKind::shorter_win,
                        .span = measurer.header_span("Goal"),
                        .message = "the goal is " + win_in_moves(intended) + ", but there is " + win_in_moves(other)});
}

}  // namespace interleave
