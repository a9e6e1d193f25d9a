// Writes a graph as GraphML, which wants every attribute declared before the graph.
#include <array>
#include <map>

#include "solver/export/escape.h"
#include "solver/export/fields.h"
#include "solver/export/sink.h"
#include "solver/export/writers.h"

namespace interleave {
namespace {

// The attributes of one kind of element.
class Keys {
public:
    explicit Keys(std::string element) : element_(std::move(element)) {}

    void declare(const Fields& fields, Sink& sink) {
        constexpr std::array<std::string_view, 4> types = {"string", "long", "boolean", "string"};
        for (const Field& field : fields) {
            const auto [key, is_new] = ids_.try_emplace(field.name, element_.front() + std::to_string(ids_.size()));
            if (!is_new) continue;
            sink << "  <key id=\"" << key->second << "\" for=\"" << element_ << "\" attr.name=\""
                 << xml_text(field.name) << "\" attr.type=\"" << types.at(static_cast<std::size_t>(field.type))
                 << "\"/>\n";
        }
    }

    [[nodiscard]] std::string data(const Fields& fields) const {
        std::string text;
        for (const Field& field : fields)
            text += "<data key=\"" + ids_.at(field.name) + "\">" + xml_text(field.value) + "</data>";
        return text;
    }

private:
    std::string element_;
    std::map<std::string, std::string> ids_;
};

Keys declare_node_keys(const GraphView& view, std::span<const std::string> threads, Sink& sink) {
    const NamedTexts some{{"x", "0"}};
    const StateMarks every_mark{0, 0, "x", "x", true, true, true, true};
    const StateDescription every_field{
        .variables = view.state_count() > 0 ? view.description().state(0).variables : NamedTexts{},
        .threads = std::vector(threads.size(), ThreadDescription{1, "x", some, some, true})};
    Keys keys("node");
    keys.declare(mark_fields(every_mark), sink);
    keys.declare(end_fields(view, Arc::end_without_win), sink);
    keys.declare(flat_fields(every_field, threads), sink);
    return keys;
}

Keys declare_edge_keys(const GraphView& view, std::span<const std::string> threads, Sink& sink) {
    Keys keys("edge");
    keys.declare({{"win", FieldType::text, ""}, {"on_trace", FieldType::boolean, ""}}, sink);
    MoveTexts declarations(view, [&](const MoveDescription& move) {
        keys.declare(move_fields(move, threads), sink);
        return std::string();
    });
    view.for_each_move([&](const ShownMove& move) { std::ignore = declarations.of(move); });
    return keys;
}

}  // namespace

void write_graphml(const GraphView& view, std::ostream& out, Budget& budget) {
    const std::vector<std::string> threads = view.description().thread_names();
    Sink sink(out, budget);
    sink << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    Keys graph_keys("graph");
    graph_keys.declare(graph_fields(view), sink);
    const Keys node_keys = declare_node_keys(view, threads, sink);
    const Keys edge_keys = declare_edge_keys(view, threads, sink);

    sink << "  <graph id=\"states\" edgedefault=\"directed\">\n    " << graph_keys.data(graph_fields(view)) << "\n";
    view.for_each_state([&](StateIndex state) {
        sink.note_progress("writing states", state);
        sink << "    <node id=\"" << state << "\">" << node_keys.data(mark_fields(view.marks(state)))
             << node_keys.data(flat_fields(view.description().state(state), threads)) << "</node>\n";
    });
    for (const StateIndex end : view.ends()) {
        sink << "    <node id=\"" << xml_text(node_id(view, end)) << "\">" << node_keys.data(end_fields(view, end))
             << "</node>\n";
    }
    MoveTexts texts(view, [&](const MoveDescription& move) { return edge_keys.data(move_fields(move, threads)); });
    view.for_each_move([&](const ShownMove& move) {
        sink.note_progress("writing moves", move.from);
        sink << "    <edge source=\"" << move.from << "\" target=\"" << xml_text(node_id(view, move.last().target))
             << "\">" << texts.of(move) << edge_keys.data(placement_fields(view, move)) << "</edge>\n";
    });
    sink << "  </graph>\n</graphml>\n";
    sink.flush();
}

}  // namespace interleave
