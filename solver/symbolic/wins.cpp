// The machine judges one state at a time. So each test here asks it about one or two threads, and a set is sifted by
// that.
#include "solver/symbolic/wins.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "solver/symbolic/invariants.h"
#include "src/machine/state_rules.h"

namespace interleave::symbolic {
namespace {

// While no thread can go on, one thread's standing can make a win.
Set standstills_in(const Set& set, Space& space) {
    const Goals goals = space.machine().rules().goals;
    const auto goes_on = [](const Answer& answer) { return can_go_on(answer.standing); };
    const auto wins_alone = [&](const Answer& answer) {
        return state_win(goals, {.threads = {&answer.standing, 1}}).has_value();
    };
    return space.where(wins_alone, space.unless(goes_on, set));
}

Set shared_wins_in(const Set& set, Space& space) {
    const Goals goals = space.machine().rules().goals;
    const auto shares = [&](const Answer& answer) { return may_share_a_win(goals, answer.standing, {}); };
    std::set<ThreadId> sharers;
    for (const Answer& answer : space.events().answers()) {
        if (shares(answer)) sharers.insert(answer.thread);
    }
    Set earlier = space.hold(nothing);
    for (const ThreadId thread : sharers) {
        const Set own =
            space.where([&](const Answer& answer) { return answer.thread == thread && shares(answer); }, set);
        if (const Node both = space.forest().intersect(earlier, own); both != nothing) return space.hold(both);
        earlier = space.forest().unite(earlier, own);
        space.forest().tidy();
    }
    return space.hold(nothing);
}

Set races_in(const Set& set, Space& space) {
    std::map<Location, std::set<RaceAccess>> accesses;
    for (const Answer& answer : space.events().answers()) {
        for (const RaceAccess& access : answer.accesses) accesses[access.location].insert(access);
    }
    for (const auto& entry : accesses) {
        for (const RaceAccess& access : entry.second) {
            const auto is_rival = [&](const RaceAccess& other) {
                std::array both{access, other};
                return access < other && find_race(both).has_value();
            };
            if (std::ranges::none_of(entry.second, is_rival)) continue;
            const auto makes_it = [&](const Answer& answer) { return std::ranges::count(answer.accesses, access) > 0; };
            const auto has_rival = [&](const Answer& answer) { return std::ranges::any_of(answer.accesses, is_rival); };
            if (Set races = space.where(has_rival, space.where(makes_it, set)); races != nothing) return races;
            space.forest().tidy();
        }
    }
    return space.hold(nothing);
}

}  // namespace

Set wins_in(const Set& set, Space& space) {
    // This one learns every answer in the set, which the others count on.
    Set wins = space.where([](const Answer& answer) { return answer.wins; }, set);
    for (const auto look : {broken_invariants_in, standstills_in, shared_wins_in, races_in}) {
        if (wins == nothing) wins = look(set, space);
    }
    return wins;
}

std::optional<Stuck> stuck_in(const Set& reached, Space& space) {
    for (const ThreadId thread : space.machine().threads()) {
        const auto is_owed = [&](const Answer& answer) {
            return answer.thread == thread && answer.standing.is_owed_progress;
        };
        const auto gives_hope = [&](const Answer& answer) {
            return answer.is_cut || answer.ends || (answer.thread == thread && answer.makes_progress);
        };
        const Set owed = space.where(is_owed, reached);
        if (owed == nothing) continue;
        const Set hopeful = space.leading_to(space.where(gives_hope, reached), reached);
        if (const Node stuck = space.forest().subtract(owed, hopeful); stuck != nothing)
            return Stuck{thread, space.hold(stuck)};
    }
    return std::nullopt;
}

}  // namespace interleave::symbolic
