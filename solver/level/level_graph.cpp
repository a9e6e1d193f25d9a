#include "solver/level/level_graph.h"

#include "solver/level/level_space.h"
#include "solver/search/limited.h"

namespace interleave {

LevelGraph::LevelGraph(const Machine& machine, const State& first, Budget& budget,
                       std::optional<std::uint32_t> max_depth, const ThreadRules* rules, const Wrapper& wrap)
    : machine_(machine) {
    const std::optional<Reason> limit = limit_reached_by([&] {
        with_enough_folding([&](Folding folding) {
            space_.reset();
            space_ = std::make_unique<LevelSpace>(LevelSpace::Setup{&machine_, rules, &first}, folding, budget);
            graph_ = build_state_graph(wrap ? *wrap(*space_) : *space_, budget, max_depth);
        });
    });
    if (limit) graph_.limit = limit;
    for (std::uint32_t id = 0; space_ && id < space_->parts().label_count(); ++id)
        labels_.push_back(space_->parts().label(id));
}

LevelGraph::~LevelGraph() = default;

State LevelGraph::state(StateIndex index) const {
    return space_->state(graph_.words[index]);
}

bool LevelGraph::has_forgotten() const {
    return space_ && space_->has_forgotten();
}

}  // namespace interleave
