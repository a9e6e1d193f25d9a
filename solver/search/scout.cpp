#include "solver/search/scout.h"

namespace interleave {

Expander& Scout::expander() {
    if (!expander_) expander_ = space_->expander();
    return *expander_;
}

std::span<const Word> Scout::expand(std::span<const Word> states) {
    costly_.clear();
    wins_.clear();
    transitions_ = 0;
    met_cut_ = false;
    expander().expand(states, batch_);
    for (const Word state : batch_.unusual) examine(state);
    transitions_ += batch_.target_count + costly_.size();
    batch_.target_count = recent_.drop_repeats(std::span(batch_.targets).first(batch_.target_count));
    return states.subspan(batch_.state_count);
}

void Scout::examine(Word state) {
    if (const WinCode win = expander_->edges(state, edges_); win != no_win) wins_.push_back({state, win, std::nullopt});
    for (const Edge& edge : edges_) {
        if (edge.kind == EdgeKind::cut) {
            met_cut_ = true;
        } else if (edge.kind == EdgeKind::end) {
            ++transitions_;
            if (edge.win != no_win && (wins_.empty() || wins_.back().state != state || wins_.back().win != edge.win ||
                                       wins_.back().edge.value_or(edge).cost > edge.cost)) {
                wins_.push_back({state, edge.win, edge});
            }
        } else if (edge.cost > 1) {
            costly_.push_back(edge);
        } else {
            if (batch_.target_count == batch_.targets.size()) batch_.targets.emplace_back();
            batch_.targets[batch_.target_count++] = edge.target;
        }
    }
}

}  // namespace interleave
