#include "solver/search/cheapest_path.h"

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "solver/search/crew.h"
#include "solver/search/scout.h"
#include "solver/search/word_map.h"

namespace interleave {
namespace {

class PathFinder {
public:
    PathFinder(StateSpace& space, Budget& budget, WinCode win, Cost cost)
        : budget_(&budget), win_(win), cost_(cost), marked_(budget), crew_(budget.workers()) {
        for (unsigned i = 0; i < crew_.size(); ++i) markers_.emplace_back(space);
    }

    void mark(const Layer& layer, const PoolMarks& pool) {
        crew_.share(layer.blocks.size(), layer.is_worth_sharing(), [&](unsigned worker, std::size_t block) {
            Marker& marker = markers_[worker];
            for (const Word state : layer.blocks[block].words()) {
                const WinCode win = marker.scout.expander().edges(state, marker.edges);
                const auto leads_on = [&](const Edge& edge) { return stays_cheapest(edge, layer.cost); };
                if (is_goal(win, layer.cost) || std::ranges::any_of(marker.edges, leads_on))
                    marker.found.push_back(state);
            }
            budget_->poll();
        });
        std::vector<Word> found;
        for (Marker& marker : markers_) {
            found.insert(found.end(), marker.found.begin(), marker.found.end());
            marker.found.clear();
        }
        if (pool) pool(found);
        for (const Word state : found) marked_.insert(state, layer.cost);
    }

    FoundWin walk(Word state) {
        Marker& marker = markers_.front();
        FoundWin found;
        while (true) {
            found.win = marker.scout.expander().edges(state, marker.edges);
            if (found.win != no_win) return found;
            const Edge edge = pick(marker.edges, found);
            found.path.push_back(edge);
            found.cost += edge.cost;
            found.win = edge.win;
            if (edge.kind == EdgeKind::end) return found;
            state = edge.target;
        }
    }

private:
    struct alignas(64) Marker {
        explicit Marker(StateSpace& space) : scout(space) {}
        Scout scout;
        std::vector<Edge> edges;
        std::vector<Word> found;
    };

    [[nodiscard]] bool is_goal(WinCode win, Cost cost) const {
        return win != no_win && (win_ == no_win || win == win_) && cost == cost_;
    }

    [[nodiscard]] bool stays_cheapest(const Edge& edge, Cost before) const {
        if (edge.kind == EdgeKind::next) return marked_.find(edge.target) == before + edge.cost;
        return edge.kind == EdgeKind::end && is_goal(edge.win, before + edge.cost);
    }

    [[nodiscard]] Edge pick(std::span<const Edge> edges, const FoundWin& so_far) const {
        const Edge* first = nullptr;
        for (const Edge& edge : edges) {
            if (!stays_cheapest(edge, so_far.cost)) continue;
            if (so_far.path.empty() || edge.actor == so_far.path.back().actor) return edge;
            if (first == nullptr) first = &edge;
        }
        if (first == nullptr) throw std::logic_error("a state on a cheapest path has no edge that stays on one");
        return *first;
    }

    Budget* budget_;
    WinCode win_;
    Cost cost_;
    WordMap<Cost> marked_;
    Crew crew_;
    std::deque<Marker> markers_;
};

}  // namespace

FoundWin cheapest_path(StateSpace& space, Budget& budget, std::span<const Layer> layers, WinCode win, Cost cost,
                       const PoolMarks& pool) {
    PathFinder finder(space, budget, win, cost);
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        if (layer->cost <= cost) finder.mark(*layer, pool);
    }
    return finder.walk(space.first());
}

}  // namespace interleave
