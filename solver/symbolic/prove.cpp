#include "solver/symbolic/prove.h"

#include <algorithm>

#include "solver/symbolic/order.h"
#include "solver/symbolic/path.h"
#include "solver/symbolic/wins.h"
#include "src/code/code.h"

namespace interleave::symbolic {
namespace {

// Each operation recurses once for each.
constexpr std::ptrdiff_t most_variables = 2'048;
// A level may have a win and yet no end of states, so the wins are looked for each time that so much more is learned.
constexpr std::uint64_t first_quota_of_a_thread = 512;
constexpr std::uint64_t quota_growth = 4;

[[noreturn]] void refuse(const std::string& what) {
    throw InputError("the symbolic strategy can't take " + what + "; use the default strategy");
}

class Prover {
public:
    Prover(const Machine& machine, const State& first, std::span<const Part> order, Budget& budget, Seek seek)
        : space_(machine, first, order, budget), budget_(budget), seek_(seek) {}

    Finding run() && {
        if (space_.machine().win_at(space_.variables().first())) return {.can_be_won = true};
        std::optional<Set> reached = space_.first();
        bool is_whole = false;
        for (std::uint64_t quota = first_quota_of_a_thread * space_.machine().thread_count(); !is_whole;
             quota *= quota_growth) {
            space_.events().set_quota(quota);
            reached = space_.reached_from(*reached);
            is_whole = !space_.events().is_quota_spent();
            space_.events().set_quota(Events::no_quota);
            if (reached && wins_in(*reached, space_) == nothing) continue;
            take_win([&](const Set& set) { return wins_in(set, space_); });
            return std::move(found_);
        }
        found_.census = census_of(*reached, space_.forest(), space_.events(), budget_);
        found_.met_cut = std::ranges::any_of(space_.events().answers(), &Answer::is_cut);
        found_.forgets = std::ranges::any_of(space_.events().answers(), &Answer::forgets);
        if (!space_.machine().rules().goals.has(WinKind::stuck)) return std::move(found_);
        if (const std::optional<Stuck> stuck = stuck_in(*reached, space_)) {
            found_.victim = stuck->victim;
            take_win([&](const Set& set) { return space_.hold(space_.forest().intersect(set, stuck->states)); });
        }
        return std::move(found_);
    }

private:
    void take_win(const Aim& aim) {
        found_.can_be_won = true;
        if (seek_ == Seek::proof) return;
        Path path = path_to(aim, space_);
        found_.moves = std::move(path.moves);
        if (found_.victim || space_.machine().win_at(path.end)) return;
        for (Transition& transition : space_.machine().transitions(path.end)) {
            if (!transition.report.win) continue;
            found_.moves.push_back(std::move(transition.move));
            return;
        }
    }

    Space space_;
    Budget& budget_;
    Seek seek_;
    Finding found_;
};

bool fits(const std::vector<bool>& changes) {
    return std::ranges::count(changes, true) <= most_variables;
}

// With the rest of its array if that fits, so that there are few surprises.
void let_change(Part written, const PartNames& names, const Layout& layout, Survey& seen) {
    seen.changes[written] = true;
    const std::optional<Location> location = names.location_of(written);
    auto with_array = seen.changes;
    for (Part part = 0; location && part < names.count(); ++part) {
        const std::optional<Location> other = names.location_of(part);
        if (other && layout.element_at(*other).global == layout.element_at(*location).global) with_array[part] = true;
    }
    if (fits(with_array)) seen.changes = std::move(with_array);
}

}  // namespace

Finding prove(const Machine& machine, const State& first, Budget& budget, Seek seek) {
    for (const WinKind goal : kinds_in(machine.rules().goals)) {
        if (row_of(goal).won_by != WonBy::step && row_of(goal).won_by != WonBy::state && goal != WinKind::stuck)
            refuse("the goal `" + std::string(name_of(goal)) + "`");
    }
    for (Survey seen = survey(machine, first, budget);;) {
        if (!fits(seen.changes))
            refuse("more than " + std::to_string(most_variables) + " threads and variables that change");
        try {
            return Prover(machine, first, order_of(seen), budget, seek).run();
        } catch (const UnforeseenWrite& write) {
            let_change(write.part(), PartNames(first), machine.code().layout, seen);
        }
    }
}

}  // namespace interleave::symbolic
