#include "solver/symbolic/space.h"

namespace interleave::symbolic {

Space::Space(const Machine& machine, const State& first, std::span<const Part> order, Budget& budget)
    : machine_(&machine),
      variables_(first, order, budget),
      forest_(variables_.height(), budget),
      events_(machine, variables_, forest_, budget),
      finale_(machine, variables_, forest_),
      forward_(forest_, events_, held_back(), Direction::forward),
      backward_(forest_, events_, held_back(), Direction::backward) {}

std::vector<bool> Space::held_back() const {
    std::vector<bool> is_held_back(machine_->thread_count());
    for (const ThreadId thread : machine_->threads()) is_held_back[thread] = finale_.can_be_put_off_by(thread);
    return is_held_back;
}

Set Space::after(const Set& set, ThreadId thread) {
    forest_.tidy();
    return hold(finale_.settled(forward_.step(set, thread, variables_.level_of(PartNames::of(thread)))));
}

Set Space::before(const Set& set, ThreadId thread, const Set& within) {
    forest_.tidy();
    return hold(backward_.step(finale_.unsettled(set), thread, variables_.level_of(PartNames::of(thread)), within));
}

std::optional<Set> Space::reached_from(Set set) {
    for (;;) {
        const std::optional<Node> closure = forward_.closure(set);
        if (!closure) return std::nullopt;
        const Set closed = hold(*closure);
        Set grown = hold(finale_.settled(closed));
        for (const ThreadId thread : machine_->threads()) {
            if (!finale_.can_be_put_off_by(thread)) continue;
            const Set moved = after(grown, thread);
            grown = forest_.unite(grown, moved);
        }
        if (forest_.subtract(grown, closed) == nothing) return grown;
        set = grown;
    }
}

Set Space::leading_to(Set set, const Set& reached) {
    const Set with_due = hold(finale_.unsettled(reached));
    for (;;) {
        const Node closed = backward_.closure(finale_.unsettled(set), with_due).value_or(nothing);
        Set grown = hold(forest_.intersect(closed, reached));
        for (const ThreadId thread : machine_->threads()) {
            if (!finale_.can_be_put_off_by(thread)) continue;
            const Set moved = before(grown, thread, reached);
            grown = forest_.unite(grown, moved);
        }
        if (static_cast<Node>(grown) == set) return grown;
        set = grown;
    }
}

}  // namespace interleave::symbolic
