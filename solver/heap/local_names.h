// Names the nodes that one thread's moves come upon, in the order in which they do. The same moves in another state
// come upon other nodes, but give them the same names.
#pragma once
#include <cstdint>
#include <vector>

#include "solver/heap/graph.h"

namespace interleave::heap {

class LocalNames {
public:
    // For a graph that has just been read. The statics have the same names always.
    void begin_state(Graph& graph) {
        graph_ = &graph;
        if (nodes_.size() < graph.node_end) nodes_.resize(2 * std::size_t{graph.node_end});
        count_ = 1;
        for (NodeId node = constants_node; node < graph.first_dynamic; ++node) {
            nodes_[count_] = node;
            graph.nodes[node].local_name = count_++;
        }
        fixed_ = count_;
    }

    void begin_thread(NodeId thread) {
        while (count_ > fixed_) graph_->nodes[nodes_[--count_]].local_name = 0;
        marks_.clear();
        name(thread);
    }

    // Gives it a name if it has none.
    std::uint32_t name(NodeId node) {
        std::uint32_t& name = graph_->nodes[node].local_name;
        if (name == 0) {
            nodes_[count_] = node;
            name = count_++;
        }
        return name;
    }
    [[nodiscard]] NodeId node(std::uint32_t name) const { return nodes_[name]; }
    // The places in Graph::marks of those that have been described.
    [[nodiscard]] const std::vector<std::uint32_t>& marks() const { return marks_; }

    // Tells all that a step could learn from a node, a word at a time, for as long as `tell` gives true.
    template <class Tell>
    [[gnu::always_inline]] bool describe(NodeId id, Tell&& tell) {
        const Node& node = graph_->nodes[id];
        const std::uint32_t marked = node.traits & trait::is_marked;
        if (!tell(node.content | marked)) return false;
        for (const NodeId link : graph_->links_of(node)) {
            if (!tell(name(link))) return false;
        }
        if (marked == 0) return true;
        for (std::uint32_t place = 0; place < graph_->marks.size(); ++place) {
            const Mark& mark = graph_->marks[place];
            if (mark.object != id && mark.thread != id) continue;
            marks_.push_back(place);
            if (!tell(mark.tag) || !tell(name(mark.object == id ? mark.thread : mark.object))) return false;
        }
        return tell(0);
    }

private:
    Graph* graph_ = nullptr;
    std::vector<NodeId> nodes_;  // by name, from 1
    std::vector<std::uint32_t> marks_;
    std::uint32_t count_ = 0;
    std::uint32_t fixed_ = 0;
};

}  // namespace interleave::heap
