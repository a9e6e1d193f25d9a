#include "solver/program/win_search.h"

#include <stdexcept>

#include "solver/program/held_graph.h"
#include "solver/program/timeouts.h"
#include "solver/program/tracked_space.h"
#include "solver/program/victims.h"
#include "solver/search/search.h"
#include "solver/search/switch_counting.h"

namespace interleave::program {
namespace {

Finding finding_of(const SearchResult& result, const Budget& budget) {
    const FoundWin& found = result.wins.front();
    return {.win = static_cast<WinKind>(found.win),
            .is_shortest = budget.options().strategy == Strategy::bfs && result.no_cut_hides_less_than(found.cost)};
}

// One thread alone may go on for ever without a switch, so this is only for when there is a win to fall back on.
Finding with_fewest_switches(ProgramSpace& space, Finding fallback, Budget& budget) {
    constexpr unsigned most_threads = 511;
    TrackedSpace tracked(space, TrackedSpace::Tracks::all_threads, budget);
    SwitchCounting switches(tracked, most_threads);
    const SearchResult result = search(switches, budget);
    if (result.wins.empty()) {
        fallback.is_shortest = false;
        return fallback;
    }
    Finding found = finding_of(result, budget);
    for (const Edge& edge : result.wins.front().path)
        found.moves.push_back(space.label(tracked.label(edge.label).inner).move);
    return found;
}

// `searched` is the space, or wraps it.
std::optional<Finding> find_reachable_win(ProgramSpace& space, StateSpace& searched, Minimize minimize, Budget& budget,
                                          Effort& effort) {
    const SearchResult result = search(searched, budget);
    effort.states = result.states;
    effort.transitions = result.transitions;
    note_facts(space, effort);
    if (result.limit) throw LimitReached(*result.limit);
    if (result.wins.empty() || space.is_surprised()) return std::nullopt;
    Finding found = finding_of(result, budget);
    for (const Edge& edge : result.wins.front().path) found.moves.push_back(space.label(edge.label).move);
    if (minimize == Minimize::switches && budget.options().strategy == Strategy::bfs)
        found = with_fewest_switches(space, std::move(found), budget);
    // A timeout that is still held might have led to a shorter one.
    found.is_shortest = found.is_shortest && !space.has_held_timeouts();
    return found;
}

std::optional<Finding> find_any_win(ProgramSpace& space, Minimize minimize, Budget& budget, Effort& effort) {
    const Goals goals = space.machine().settings().rules.goals;
    const bool wants_victim = goals.has(WinKind::stuck) || goals.has(WinKind::starvation);
    while (true) {
        std::optional<Roll> roll;
        if (space.is_folded() && goals.has(WinKind::stuck) && !goals.has(WinKind::starvation))
            roll.emplace(space, budget);
        StateSpace& searched = roll ? static_cast<StateSpace&>(*roll) : space;
        std::optional<Finding> found = find_reachable_win(space, searched, minimize, budget, effort);
        if (found || space.is_surprised() || !(wants_victim || space.has_held_timeouts())) return found;
        if (roll && roll->size() == effort.states && !may_be_stuck(space, *roll, budget)) return std::nullopt;
        roll.reset();
        const HeldGraph held(space, budget);
        if (release_timeouts(space, held.whole(), budget)) continue;
        for (const WinKind win : {WinKind::stuck, WinKind::starvation}) {
            if (!found && goals.has(win)) found = find_victim(space, held.whole(), win, minimize, budget);
        }
        return found;
    }
}

}  // namespace

std::optional<Finding> find_win(ProgramSpace& space, Minimize minimize, Budget& budget, Effort& effort) {
    std::optional<Finding> found = find_any_win(space, minimize, budget, effort);
    if (found) {
        const Overtime overtime(budget);
        space.use_machines_places(*found);
    }
    return found;
}

void release_all_timeouts(ProgramSpace& space, Budget& budget) {
    for (bool may_release = space.machine().settings().timeouts_last; may_release;) {
        const HeldGraph held(space, budget);
        may_release = !space.is_surprised() && release_timeouts(space, held.whole(), budget);
    }
}

void note_facts(const ProgramSpace& space, Effort& effort) {
    effort.cuts.assign(space.cuts().begin(), space.cuts().end());
    effort.assumptions = space.machine().assumptions();
    effort.bounds_staleness = space.has_forgotten();
}

bool can_tune(const Subject& subject, const SolveOptions& options) {
    return options.reduce == Reduce::automatic && !subject.settings.is_level &&
           !subject.settings.rules.goals.has(WinKind::starvation);
}

bool is_weak(const Subject& subject) {
    return subject.settings.rules.memory != MemoryModel::sequential || subject.settings.rules.allow_hoist;
}

void learn_from_surprise(runtime::Machine& machine) {
    if (!machine.learn()) throw std::logic_error("the machine was surprised, and learned nothing from it");
}

}  // namespace interleave::program
