#include "solver/plan/reduced_trace.h"

#include <algorithm>
#include <stdexcept>

namespace interleave {
namespace {

// A place in a level's space, which moves on.
class Walker {
public:
    explicit Walker(LevelSpace& level) : level_(&level), expander_(level.expander()), word_(level.first()) {}

    // Whether the program goes on.
    bool make(const Move& move) {
        level_->budget().poll();
        expander_->edges(word_, edges_);
        const auto edge = std::ranges::find_if(
            edges_, [&](const Edge& each) { return level_->parts().label(each.label).move == move; });
        if (edge == edges_.end()) throw std::logic_error("a reduced search made a move that the rules don't have");
        word_ = edge->target;
        return edge->kind == EdgeKind::next;
    }

    [[nodiscard]] bool is_won() { return expander_->edges(word_, edges_) != no_win; }
    [[nodiscard]] State state() const { return level_->state(word_); }

private:
    LevelSpace* level_;
    std::unique_ptr<Expander> expander_;
    Word word_;
    std::vector<Edge> edges_;
};

Trace walk_side_by_side(const Trace& trace, LevelSpace& eager, LevelSpace& stepwise) {
    Walker ahead(eager);
    Walker behind(stepwise);
    Trace whole;
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (trace.loop == index) whole.loop = whole.moves.size();
        const Move& move = whole.moves.emplace_back(trace.moves[index]);
        ahead.make(move);
        if (!behind.make(move)) break;
        const Move step{.thread = move.thread};
        for (const State reached = ahead.state(); behind.state() != reached; behind.make(step)) {
            if (behind.is_won()) return whole;
            whole.moves.push_back(step);
        }
    }
    if (trace.loop && !whole.loop) whole.loop = whole.moves.size();
    return whole;
}

}  // namespace

std::vector<Move> moves_along(std::span<const Edge> path, StateSpace& wrapper, LevelSpace& level) {
    const std::unique_ptr<Expander> wrapped = wrapper.expander();
    const std::unique_ptr<Expander> plain = level.expander();
    std::vector<Move> moves;
    std::vector<Edge> edges;
    Word state = level.first();
    for (const Edge& wanted : path) {
        wrapped->edges(state, edges);
        const auto index = std::ranges::find_if(edges,
                                                [&](const Edge& edge) {
                                                    return edge.kind == wanted.kind &&
                                                           (edge.kind == EdgeKind::next ? edge.target == wanted.target
                                                                                        : edge.win == wanted.win);
                                                }) -
                           edges.begin();
        plain->edges(state, edges);
        moves.push_back(level.parts().label(edges.at(index).label).move);
        state = edges[index].target;
    }
    return moves;
}

Trace with_every_step(const Trace& trace, LevelSpace& eager, const LevelSpace::Setup& stepwise) {
    return with_enough_folding([&](Folding folding) {
        LevelSpace level(stepwise, folding, eager.budget());
        return walk_side_by_side(trace, eager, level);
    });
}

}  // namespace interleave
