#include "solver/search/state_space.h"

#include <algorithm>

namespace interleave {

void Expander::expand(std::span<const Word> states, Batch& batch) {
    const auto is_usual = [](const Edge& edge) { return edge.kind == EdgeKind::next && edge.cost == 1; };
    batch.targets.clear();
    batch.unusual.clear();
    batch.state_count = 0;
    while (batch.state_count < states.size() && batch.targets.size() < Batch::enough_targets) {
        const Word state = states[batch.state_count++];
        if (edges(state, scratch_) != no_win || !std::ranges::all_of(scratch_, is_usual)) {
            batch.unusual.push_back(state);
            continue;
        }
        for (const Edge& edge : scratch_) batch.targets.push_back(edge.target);
    }
    batch.target_count = batch.targets.size();
}

}  // namespace interleave
