// The threads take turns to add one move each to all states so far. Unlike layers of equal distance, such sets stay
// regular, and so their diagrams stay small.
#include "solver/symbolic/path.h"

#include <algorithm>
#include <stdexcept>

namespace interleave::symbolic {
namespace {

struct Ring {
    ThreadId mover;
    Set states;
};

Move move_between(const State& from, const State& to, ThreadId thread, const Machine& machine) {
    for (Transition& transition : machine.transitions(from, thread)) {
        if (transition.report.result == MoveResult::continues && transition.next == to)
            return std::move(transition.move);
    }
    throw std::logic_error("the symbolic engine made a move that the rules don't have");
}

}  // namespace

Path path_to(const Aim& aim, Space& space) {
    Forest& forest = space.forest();
    std::deque<Ring> rings{{ThreadId{0}, space.first()}};
    Set wanted = aim(rings.back().states);
    while (wanted == nothing) {
        const std::size_t known = rings.size();
        for (const ThreadId thread : space.machine().threads()) {
            const Set& last = rings.back().states;
            const Set moved = space.after(last, thread);
            if (const Node more = forest.unite(last, moved); more != last) rings.push_back({thread, space.hold(more)});
        }
        if (rings.size() == known) throw std::logic_error("the symbolic engine lost the way to its win");
        wanted = aim(rings.back().states);
    }

    Digits digits = forest.first_in(wanted);
    Path path{.end = space.variables().state_of(digits)};
    State state = path.end;
    for (std::size_t ring = rings.size() - 1; ring > 0; --ring) {
        const Set& inner = rings[ring - 1].states;
        if (forest.contains(inner, digits)) continue;
        digits = forest.first_in(space.before(space.hold(forest.only(digits)), rings[ring].mover, inner));
        State earlier = space.variables().state_of(digits);
        path.moves.push_back(move_between(earlier, state, rings[ring].mover, space.machine()));
        state = std::move(earlier);
    }
    std::ranges::reverse(path.moves);
    return path;
}

}  // namespace interleave::symbolic
