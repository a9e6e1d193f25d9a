#include "solver/graph/state_graph.h"

#include <algorithm>

#include "solver/search/limited.h"
#include "solver/search/word_map.h"

namespace interleave {
namespace {

class GraphBuilder {
public:
    GraphBuilder(StateSpace& space, Budget& budget, StateGraph& graph)
        : budget_(&budget), graph_(&graph), expander_(space.expander()), indices_(budget), charge_(budget) {
        make_room(1);
        graph.arc_starts.push_back(0);
        graph.layer_starts.push_back(0);
        index_of(space.first());
    }

    void build(std::optional<std::uint32_t> max_depth) {
        while (!max_depth || graph_->layer_starts.size() <= *max_depth) {
            while (graph_->expanded < layer_end_) {
                gather_edges();
                add_arcs();
                budget_->poll({"building the graph", graph_->size(), graph_->arcs.size(), graph_->layer_starts.size()});
            }
            if (!start_next_layer()) return;
        }
        for (StateIndex state = graph_->expanded; state < graph_->size(); ++state) {
            graph_->wins[state] = expander_->edges(graph_->words[state], state_edges_);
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
    // The edges of several states are gathered first, so that their look-ups overlap.
    void gather_edges() {
        constexpr std::size_t enough_edges = 256;
        edges_.clear();
        edge_ends_.clear();
        for (StateIndex state = graph_->expanded; state < layer_end_ && edges_.size() < enough_edges; ++state) {
            graph_->wins[state] = expander_->edges(graph_->words[state], state_edges_);
            for (const Edge& edge : state_edges_) {
                indices_.prefetch(edge.target);
                edges_.push_back(edge);
            }
            edge_ends_.push_back(edges_.size());
        }
    }

    void add_arcs() {
        make_room(edges_.size());
        std::size_t next = 0;
        for (const std::size_t end : edge_ends_) {
            const StateIndex states_before = graph_->size();
            try {
                for (; next < end; ++next) graph_->arcs.push_back({target_of(edges_[next]), edges_[next].label});
            } catch (...) {
                graph_->words.resize(states_before);
                graph_->wins.resize(states_before);
                graph_->arcs.resize(graph_->arc_starts.back());
                throw;
            }
            graph_->arc_starts.push_back(graph_->arcs.size());
            ++graph_->expanded;
        }
    }

    StateIndex target_of(const Edge& edge) {
        if (edge.kind == EdgeKind::next) return index_of(edge.target);
        if (edge.kind == EdgeKind::end)
            return edge.win == no_win ? Arc::end_without_win : Arc::first_winning_end + edge.win;
        graph_->has_cut = true;
        return Arc::cut;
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
        items.reserve(capacity);
    }

    Budget* budget_;
    StateGraph* graph_;
    std::unique_ptr<Expander> expander_;
    WordMap<StateIndex> indices_;
    Charge charge_;
    StateIndex layer_end_ = 1;
    std::vector<Edge> state_edges_;
    std::vector<Edge> edges_;
    std::vector<std::size_t> edge_ends_;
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
