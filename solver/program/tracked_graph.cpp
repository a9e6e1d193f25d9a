#include "solver/program/tracked_graph.h"

#include <algorithm>

#include "solver/search/word_map.h"

namespace interleave::program {

std::vector<bool> TrackedGraph::marks_in(const StateGraph& inner, const std::vector<bool>& marks,
                                         Budget& budget) const {
    WordMap<StateIndex> marked(budget);
    for (StateIndex state = 0; state < graph_->size(); ++state) {
        if (marks[state]) marked.insert(space_.inner_word(graph_->words[state]), 0);
    }
    std::vector<bool> inner_marks(inner.size());
    for (StateIndex state = 0; state < inner.size(); ++state)
        inner_marks[state] = marked.find(inner.words[state]).has_value();
    return inner_marks;
}

std::optional<std::uint32_t> whole_depth_of(const StateGraph& graph) {
    if (graph.expanded == graph.size()) return std::nullopt;
    const auto after = std::ranges::upper_bound(graph.layer_starts, graph.expanded);
    return static_cast<std::uint32_t>(after - graph.layer_starts.begin() - (graph.limit ? 2 : 1));
}

}  // namespace interleave::program
