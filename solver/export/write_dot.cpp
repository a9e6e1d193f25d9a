// Writes a graph as DOT: the data as attributes of our own, and the look as Graphviz's.
#include "solver/export/escape.h"
#include "solver/export/fields.h"
#include "solver/export/picture.h"
#include "solver/export/sink.h"
#include "solver/export/writers.h"

namespace interleave {
namespace {

// Each comes before a comma.
std::string dot_attributes(const Fields& fields) {
    std::string text;
    for (const Field& field : fields) {
        const bool is_word = field.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
        const bool is_bare = field.type == FieldType::number || field.type == FieldType::boolean;
        text += (is_word ? field.name : dot_string(field.name)) + '=' +
                (is_bare ? field.value : dot_string(field.value)) + ", ";
    }
    return text;
}

std::string dot_node(const GraphView& view, StateIndex target) {
    const std::string id = node_id(view, target);
    return Arc{.target = target}.leads_to_state() ? id : dot_string(id);
}

}  // namespace

void write_dot(const GraphView& view, std::ostream& out, Budget& budget) {
    const std::vector<std::string> threads = view.description().thread_names();
    Sink sink(out, budget);
    sink << "digraph states {\n  graph [" << dot_attributes(graph_fields(view)) << "charset=\"UTF-8\"];\n"
         << picture_settings(view);
    view.for_each_state([&](StateIndex index) {
        sink.note_progress("writing states", index);
        const StateMarks marks = view.marks(index);
        const StateDescription state = view.description().state(index);
        sink << "  " << index << " [" << dot_attributes(mark_fields(marks))
             << dot_attributes(flat_fields(state, threads)) << state_look(index, marks, state, threads) << "];\n";
    });
    for (const StateIndex end : view.ends()) {
        sink << "  " << dot_node(view, end) << " [" << dot_attributes(end_fields(view, end))
             << end_look(view.win_after({.target = end})) << "];\n";
    }
    MoveTexts texts(view, [&](const MoveDescription& move) {
        return dot_attributes(move_fields(move, threads)) + move_look(move, threads);
    });
    view.for_each_move([&](const ShownMove& move) {
        sink.note_progress("writing moves", move.from);
        sink << "  " << move.from << " -> " << dot_node(view, move.last().target) << " ["
             << dot_attributes(placement_fields(view, move)) << texts.of(move);
        if (move.is_on_trace) sink << ", " << trace_move_look();
        sink << "];\n";
    });
    sink << "}\n";
    sink.flush();
}

}  // namespace interleave
