// Turns the threads and objects of a World into contents, and a graph back into a World.
#pragma once
#include <vector>

#include "solver/heap/graph.h"
#include "src/runtime/step.h"

namespace interleave::heap {

// For one worker. Nodes are numbered as the World numbers its threads and objects.
class Translator {
public:
    Translator(const runtime::Common& common, runtime::Tools& tools, RowTable& contents)
        : common_(&common), tools_(&tools), contents_(&contents) {}

    // The content of a node, or 0 for a thread that is gone. Replaces links().
    [[nodiscard]] RowId content_of(const runtime::World& world, NodeId node);
    [[nodiscard]] const std::vector<NodeId>& links() const { return links_; }
    // Sorted.
    void list_marks(const runtime::World& world, std::vector<Mark>& marks);

    // The world has no garbage.
    void to_graph(const runtime::World& world, Graph& graph);
    void to_world(const Graph& graph, runtime::World& world);

private:
    enum class TagKind : std::uint8_t { hold, wait, touch };

    [[nodiscard]] runtime::Value linked(runtime::Value value);
    void write(const runtime::World& world, NodeId node, bool ranks);
    [[nodiscard]] std::uint32_t traits_of(const runtime::World& world, NodeId node) const;
    [[nodiscard]] Mark mark_of(TagKind kind, runtime::Value gate, NodeId thread, std::uint32_t first,
                               std::uint32_t second);
    void list_touches(NodeId thread, std::vector<Mark>& marks);
    [[nodiscard]] runtime::WireReader reader_of(const Graph& graph, NodeId node);
    void read_mark(const Mark& mark, runtime::World& world) const;

    const runtime::Common* common_;
    runtime::Tools* tools_;
    RowTable* contents_;
    runtime::WireWriter wire_;
    bool has_made_text_ = false;
    runtime::State body_;
    std::vector<std::uint32_t> row_;
    std::vector<NodeId> links_;
    std::vector<runtime::HeldValue> kept_;
    std::vector<runtime::Touch> touches_;
};

}  // namespace interleave::heap
