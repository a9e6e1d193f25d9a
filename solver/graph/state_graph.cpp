// Numbering must go in order, so one worker does it, while the others expand the states that come next.
#include "solver/graph/state_graph.h"

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <utility>

#include "solver/search/crew.h"
#include "solver/search/limited.h"
#include "solver/search/scout.h"
#include "solver/search/word_map.h"

namespace interleave {
namespace {

// Some neighbouring states, with arcs whose targets are not numbered yet.
struct alignas(64) Stretch {
    static constexpr StateIndex full = 512;

    std::vector<Word> states;
    std::vector<WinCode> wins;
    std::vector<std::size_t> arc_ends;
    std::vector<Arc> arcs;
    std::vector<Word> targets;
};

Arc unnumbered_arc(const Edge& edge) {
    if (edge.kind == EdgeKind::next) return {0, edge.label};
    if (edge.kind == EdgeKind::cut) return {Arc::cut, edge.label};
    return {edge.win == no_win ? Arc::end_without_win : Arc::first_winning_end + static_cast<std::uint8_t>(edge.win),
            edge.label};
}

class GraphBuilder {
public:
    GraphBuilder(StateSpace& space, Budget& budget, StateGraph& graph)
        : budget_(&budget), graph_(&graph), indices_(budget), charge_(budget), crew_(budget.workers()) {
        for (unsigned i = 0; i < crew_.size(); ++i) scouts_.emplace_back(space);
        make_room(1);
        graph.arc_starts.push_back(0);
        graph.layer_starts.push_back(0);
        index_of(space.first());
    }

    void build(std::optional<std::uint32_t> max_depth) {
        while (!max_depth || graph_->layer_starts.size() <= *max_depth) {
            expand_layer();
            if (!start_next_layer()) return;
        }
        std::vector<Edge> edges;
        for (StateIndex state = graph_->expanded; state < graph_->size(); ++state) {
            graph_->wins[state] = scouts_.front().expander().edges(graph_->words[state], edges);
        }
    }

    bool start_next_layer() {
        if (graph_->size() == layer_end_) return false;
        graph_->layer_starts.push_back(layer_end_);
        layer_end_ = graph_->size();
        return true;
    }

    [[nodiscard]] std::uint64_t graph_bytes() const { return charge_.bytes(); }

private:
    static constexpr std::size_t wave_size = 24;

    struct Wave {
        std::array<Stretch, wave_size> stretches;
        std::size_t count = 0;
    };

    void expand_layer() {
        for (StateIndex next = graph_->expanded; graph_->expanded < layer_end_; std::swap(ahead_, behind_)) {
            for (ahead_->count = 0; ahead_->count < wave_size && next < layer_end_; ++ahead_->count) {
                const StateIndex count = std::min(Stretch::full, layer_end_ - next);
                ahead_->stretches[ahead_->count].states.assign(&graph_->words[next], &graph_->words[next] + count);
                next += count;
            }
            crew_.share(1 + ahead_->count, ahead_->count > 2, [this](unsigned worker, std::size_t item) {
                if (item > 0) expand(scouts_[worker].expander(), ahead_->stretches[item - 1]);
                for (std::size_t i = 0; item == 0 && i < behind_->count; ++i) number(behind_->stretches[i]);
            });
            budget_->poll({"building the graph", graph_->size(), graph_->arcs.size(), graph_->layer_starts.size() - 1});
        }
    }

    void expand(Expander& expander, Stretch& stretch) const {
        stretch.wins.clear();
        stretch.arc_ends.clear();
        stretch.arcs.clear();
        stretch.targets.clear();
        std::vector<Edge> edges;
        for (const Word state : stretch.states) {
            stretch.wins.push_back(expander.edges(state, edges));
            for (const Edge& edge : edges) {
                stretch.arcs.push_back(unnumbered_arc(edge));
                stretch.targets.push_back(edge.target);
            }
            stretch.arc_ends.push_back(stretch.arcs.size());
            // Only states with very many moves make a stretch large enough to matter.
            const std::uint64_t wave_bytes = stretch.arcs.size() * wave_size * 2 * (sizeof(Arc) + sizeof(Word));
            if (stretch.arcs.size() > Batch::enough_targets) Charge(*budget_).add(wave_bytes);
        }
    }

    void number(const Stretch& stretch) {
        constexpr std::size_t fetch_ahead = 24;
        make_room(stretch.arcs.size());
        std::size_t next = 0;
        for (std::size_t state = 0; state < stretch.states.size(); ++state) {
            const StateIndex states_before = graph_->size();
            try {
                for (; next < stretch.arc_ends[state]; ++next) {
                    if (next + fetch_ahead < stretch.targets.size())
                        indices_.prefetch(stretch.targets[next + fetch_ahead]);
                    Arc arc = stretch.arcs[next];
                    if (arc.leads_to_state()) arc.target = index_of(stretch.targets[next]);
                    if (arc.is_cut()) graph_->has_cut = true;
                    graph_->arcs.push_back(arc);
                }
            } catch (...) {
                graph_->words.resize(states_before);
                graph_->wins.resize(states_before);
                graph_->arcs.resize(graph_->arc_starts.back());
                throw;
            }
            graph_->arc_starts.push_back(graph_->arcs.size());
            graph_->wins[graph_->expanded++] = stretch.wins[state];
        }
    }

    StateIndex index_of(Word word) {
        const StateIndex index = indices_.insert(word, graph_->size());
        if (index < graph_->size()) return index;
        if (index > 0 && index >= budget_->max_states()) throw LimitReached(Reason::states);
        if (index == Arc::first_winning_end) throw LimitReached(Reason::memory);
        graph_->words.push_back(word);
        graph_->wins.push_back(no_win);
        return index;
    }

    void make_room(std::size_t more) {
        reserve(graph_->words, graph_->words.size() + more);
        reserve(graph_->wins, graph_->words.size() + more);
        reserve(graph_->arc_starts, graph_->words.size() + 1);
        reserve(graph_->arcs, graph_->arcs.size() + more);
    }

    // While a vector is copied, twice its old size is in use, which is what it is charged from then on.
    template <class Item>
    void reserve(std::vector<Item>& items, std::size_t count) {
        if (count <= items.capacity()) return;
        const std::size_t capacity = std::max(count, 2 * items.capacity());
        charge_.add((capacity - items.capacity()) * sizeof(Item));
        std::vector<Item> larger = on_huge_pages<Item>(capacity);
        larger.assign(items.begin(), items.end());
        items = std::move(larger);
    }

    Budget* budget_;
    StateGraph* graph_;
    WordMap<StateIndex> indices_;
    Charge charge_;
    Crew crew_;
    std::deque<Scout> scouts_;
    StateIndex layer_end_ = 1;
    std::unique_ptr<Wave> ahead_ = std::make_unique<Wave>();   // being expanded
    std::unique_ptr<Wave> behind_ = std::make_unique<Wave>();  // being numbered
};

}  // namespace

StateGraph build_state_graph(StateSpace& space, Budget& budget, std::optional<std::uint32_t> max_depth) {
    StateGraph graph;
    std::optional<GraphBuilder> builder;
    graph.limit = limit_reached_by([&] { builder.emplace(space, budget, graph).build(max_depth); });
    if (builder && graph.limit) builder->start_next_layer();
    const std::uint64_t bytes = builder ? builder->graph_bytes() : 0;
    builder.reset();
    budget.charge(bytes);  // the graph outlives its builder
    return graph;
}

}  // namespace interleave
