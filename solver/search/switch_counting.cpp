#include "solver/search/switch_counting.h"

#include <utility>

namespace interleave {
namespace {

class SwitchCountingExpander final : public Expander {
public:
    SwitchCountingExpander(std::unique_ptr<Expander> inner, unsigned bits) : inner_(std::move(inner)), bits_(bits) {}

    WinCode edges(Word state, std::vector<Edge>& edges) override {
        const Word last_mover = state & ((Word{1} << bits_) - 1);  // 0 before the first move
        const WinCode win = inner_->edges(state >> bits_, edges);
        for (Edge& edge : edges) {
            const Word mover = Word{edge.actor} + 1;
            edge.target = (edge.target << bits_) | mover;
            if (last_mover != 0 && last_mover != mover) edge.cost += major_cost;
        }
        return win;
    }

private:
    std::unique_ptr<Expander> inner_;
    unsigned bits_;
};

}  // namespace

std::unique_ptr<Expander> SwitchCounting::expander() {
    return std::make_unique<SwitchCountingExpander>(inner_->expander(), bits_);
}

}  // namespace interleave
