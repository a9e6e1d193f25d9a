#include "solver/heap/effects.h"

#include <algorithm>

namespace interleave::heap {

void Patch::apply(Graph& graph, const LocalNames& names, const std::uint32_t* move) {
    thread_count_ = graph.thread_count;
    node_end_ = graph.node_end;
    link_end_ = graph.link_end;
    has_had_company_ = graph.has_had_company;
    graph.make_room(move[effect::new_objects], move[effect::link_count]);
    graph.thread_count += move[effect::new_threads];
    graph.node_end += move[effect::new_objects];
    graph.has_had_company = (move[effect::flags] & effect::has_had_company) != 0;
    const auto node_of = [&, node_end = node_end_](std::uint32_t name) {
        if (name < effect::new_thread) return names.node(name);
        return name >= effect::new_object ? node_end + (name - effect::new_object)
                                          : thread_count_ + (name - effect::new_thread);
    };

    replaced_.clear();
    const std::uint32_t* next = move + effect::changes;
    for (std::uint32_t left = move[effect::change_count]; left > 0; --left) {
        const NodeId id = node_of(next[0]);
        Node& node = graph.nodes[id];
        if (next[0] < effect::new_thread) replaced_.emplace_back(id, node);
        const RowId content = next[1];
        next += 2;
        node.content = content;
        if (content == 0) continue;
        NodeId* link = graph.set(node, content);
        for (const NodeId* end = link + node.link_count; link != end; ++link) node.last_link = *link = node_of(*next++);
    }

    has_changed_marks_ = (move[effect::dropped_marks] | move[effect::added_marks]) != 0;
    if (!has_changed_marks_) return;
    marks_ = graph.marks;
    for (std::uint32_t left = move[effect::dropped_marks]; left > 0; --left)
        graph.marks[names.marks()[*next++]].tag = 0;
    std::erase_if(graph.marks, [](const Mark& mark) { return mark.tag == 0; });
    for (std::uint32_t left = move[effect::added_marks]; left > 0; --left, next += 3)
        graph.marks.push_back({node_of(next[0]), next[1], node_of(next[2])});
}

void Patch::undo(Graph& graph) {
    for (const auto& [id, node] : replaced_) graph.nodes[id] = node;
    if (has_changed_marks_) graph.marks.swap(marks_);
    graph.thread_count = thread_count_;
    graph.node_end = node_end_;
    graph.link_end = link_end_;
    graph.has_had_company = has_had_company_;
}

}  // namespace interleave::heap
