// A level as sets of states, and the moves between them.
#pragma once
#include <optional>
#include <span>

#include "solver/symbolic/finale.h"
#include "solver/symbolic/images.h"
#include "solver/symbolic/sieve.h"

namespace interleave::symbolic {

// Every set is of the game's own states, and none is due to start FINALLY. Whatever makes moves may free the nodes that
// no Set holds, and throws LimitReached, UnforeseenWrite and what the machine throws.
class Space {
public:
    // The machine and the budget must outlive it.
    Space(const Machine& machine, const State& first, std::span<const Part> order, Budget& budget);

    [[nodiscard]] const Machine& machine() const { return *machine_; }
    [[nodiscard]] Variables& variables() { return variables_; }
    [[nodiscard]] Forest& forest() { return forest_; }
    [[nodiscard]] Events& events() { return events_; }
    [[nodiscard]] Set hold(Node node) { return {forest_, node}; }

    [[nodiscard]] Set first() { return hold(forest_.only(variables_.digits_of(variables_.first()))); }
    [[nodiscard]] Set where(const AnswerTest& test, Node set) {
        return hold(states_with_some(test, set, forest_, events_));
    }
    [[nodiscard]] Set unless(const AnswerTest& test, Node set) {
        return hold(states_with_no(test, set, forest_, events_));
    }

    // By one move of the thread.
    [[nodiscard]] Set after(const Set& set, ThreadId thread);
    [[nodiscard]] Set before(const Set& set, ThreadId thread, const Set& within);
    // By any number of moves. Nothing once a win has been learned.
    [[nodiscard]] std::optional<Set> reached_from(Set set);
    // `reached` is all that can be, and has no win.
    [[nodiscard]] Set leading_to(Set set, const Set& reached);

private:
    [[nodiscard]] std::vector<bool> held_back() const;

    const Machine* machine_;
    Variables variables_;
    Forest forest_;
    Events events_;
    Finale finale_;
    Images forward_;
    Images backward_;
};

}  // namespace interleave::symbolic
