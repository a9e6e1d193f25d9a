#include "solver/search/retrace.h"

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace interleave {
namespace {

std::vector<Layer> layers_that_fit(StateSpace& space, Budget& budget, Cost end) {
    for (std::uint64_t room = (budget.max_bytes() - budget.bytes()) / 4;; room /= 8) {
        try {
            return BreadthFirst(space, budget, Wanted::one_win, KeepLayers::always).last_layers_before(end, room);
        } catch (const LimitReached& limit) {
            if (limit.reason() != Reason::memory || room == 0) throw;
        }
    }
}

// The last edges of a path, which grows towards the first state.
class PathEnd {
public:
    PathEnd(StateSpace& space, Budget& budget, Word state, Cost cost)
        : space_(&space), budget_(&budget), state_(state), cost_(cost) {}

    [[nodiscard]] bool is_whole() const { return cost_ == 0; }
    [[nodiscard]] std::vector<Edge> edges() const { return {backward_.rbegin(), backward_.rend()}; }

    void grow_through(std::span<const Layer> layers) {
        const std::unique_ptr<Expander> expander = space_->expander();
        for (const Layer& layer : layers | std::views::reverse) {
            for (const Block& block : layer.blocks) {
                if (step_back_into(block.words(), layer.cost, *expander)) break;
                budget_->poll();
            }
        }
    }

private:
    // A batch is quick, and tells which few states are worth asking for their edges.
    bool step_back_into(std::span<const Word> states, Cost cost, Expander& expander) {
        for (; !states.empty(); states = states.subspan(batch_.state_count)) {
            expander.expand(states, batch_);
            const bool is_target = std::ranges::count(std::span(batch_.targets).first(batch_.target_count), state_) > 0;
            for (const Word source : is_target ? states.first(batch_.state_count) : batch_.unusual) {
                if (step_back_to(source, cost, expander)) return true;
            }
        }
        return false;
    }

    bool step_back_to(Word source, Cost cost, Expander& expander) {
        expander.edges(source, edges_);
        const auto edge = std::ranges::find_if(edges_, [&](const Edge& each) {
            return each.kind == EdgeKind::next && each.target == state_ && cost + each.cost == cost_;
        });
        if (edge == edges_.end()) return false;
        backward_.push_back(*edge);
        state_ = source;
        cost_ = cost;
        return true;
    }

    StateSpace* space_;
    Budget* budget_;
    Word state_;
    Cost cost_;
    std::vector<Edge> backward_;
    Batch batch_;
    std::vector<Edge> edges_;
};

}  // namespace

FoundWin retrace(StateSpace& space, Budget& budget, const LayerSighting& seen) {
    PathEnd path(space, budget, seen.sighting.state, seen.layer);
    for (Cost end = seen.layer; !path.is_whole();) {
        if (end == 0) throw std::logic_error("no layer leads to a state that the search met");
        const std::vector<Layer> layers = layers_that_fit(space, budget, end);
        path.grow_through(layers);
        end = layers.front().cost;
    }
    FoundWin found{seen.sighting.win, seen.cost(), path.edges()};
    if (seen.sighting.edge) found.path.push_back(*seen.sighting.edge);
    return found;
}

}  // namespace interleave
