#include "solver/plan/reduced_trace.h"

#include <algorithm>
#include <stdexcept>

#include "src/machine/referee.h"

namespace interleave {
namespace {

// A place in a level's space, which moves on.
class Walker {
public:
    explicit Walker(LevelSpace& level) : level_(&level), expander_(level.expander()), word_(level.first()) {}

    void make(const Move& move) {
        level_->budget().poll();
        expander_->edges(word_, edges_);
        const auto edge = std::ranges::find_if(
            edges_, [&](const Edge& each) { return level_->parts().label(each.label).move == move; });
        if (edge == edges_.end()) throw std::logic_error("a reduced search made a move that the rules don't have");
        word_ = edge->target;
    }

    [[nodiscard]] State state() const { return level_->state(word_); }

private:
    LevelSpace* level_;
    std::unique_ptr<Expander> expander_;
    Word word_;
    std::vector<Edge> edges_;
};

// The same on the plain machine, which keeps none of the states that the other moves lead to.
class StepwiseWalker {
public:
    explicit StepwiseWalker(const LevelSpace::Setup& setup)
        : source_(setup.rules->source()), referee_(*setup.machine), last_{.next = *setup.first} {}

    // Whether the program goes on.
    bool make(const Move& move) {
        ThreadState reduced;
        for_each_move(*source_, state(), move.thread, [&](const Effect& effect) {
            if (effect.move == move) reduced = effect.thread;
            return effect.move != move;
        });
        if (referee_.advance(last_, move)) throw std::logic_error("a reduced search made a move that the rules refuse");
        last_.next.threads[move.thread] = std::move(reduced);
        return last_.report.result == MoveResult::continues;
    }

    [[nodiscard]] bool is_won() { return referee_.win_at(state()).has_value(); }
    [[nodiscard]] const State& state() const { return last_.next; }

private:
    std::unique_ptr<MoveSource> source_;
    Referee referee_;
    Transition last_;
};

}  // namespace

Trace with_every_step(const Trace& trace, LevelSpace& eager, const LevelSpace::Setup& stepwise,
                      std::span<const Move> opening) {
    Walker ahead(eager);
    StepwiseWalker behind(stepwise);
    Trace whole;
    for (const Move& step : opening) {
        if (behind.is_won()) return whole;
        eager.budget().poll();
        behind.make(whole.moves.emplace_back(step));
    }
    for (std::size_t index = 0; index < trace.moves.size(); ++index) {
        if (trace.loop == index) whole.loop = whole.moves.size();
        const Move& move = whole.moves.emplace_back(trace.moves[index]);
        ahead.make(move);
        if (!behind.make(move)) break;
        const Move step{.thread = move.thread};
        for (const State reached = ahead.state(); behind.state() != reached; behind.make(step)) {
            if (behind.is_won()) return whole;
            eager.budget().poll();
            whole.moves.push_back(step);
        }
    }
    if (trace.loop && !whole.loop) whole.loop = whole.moves.size();
    return whole;
}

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

}  // namespace interleave
