// Writes a graph as JSON, with a line for each state and each move.

#include <nlohmann/json.hpp>
#include <utility>

#include "solver/export/escape.h"
#include "solver/export/fields.h"
#include "solver/export/sink.h"
#include "solver/export/writers.h"

namespace interleave {
namespace {

// Each member comes after a comma.
std::string json_members(const Fields& fields) {
    std::string text;
    for (const Field& field : fields) {
        text += ", " + json_string(field.name) + ": " +
                (field.type == FieldType::text ? json_string(field.value) : field.value);
    }
    return text;
}

bool spells_json_scalar(const std::string& value) {
    if (value == "true" || value == "false") return true;
    if (value.empty() || value.find_first_not_of("0123456789+-.eE") != std::string::npos) return false;
    const bool is_plain_integer =
        value.find_first_of("+-.eE") == std::string::npos && (value == "0" || value[0] != '0');
    return is_plain_integer || nlohmann::json::accept(value);
}

std::string json_object(const NamedTexts& values) {
    std::string text;
    for (const auto& [name, value] : values) {
        text += (text.empty() ? "" : ", ") + json_string(name) + ": " +
                (spells_json_scalar(value) ? value : json_string(value));
    }
    return '{' + text + '}';
}

// Locals and pending writes are lists, since a name can come twice.
void write_json_pairs(Sink& sink, std::string_view key, const NamedTexts& values) {
    if (values.empty()) return;
    sink << ", \"" << key << "\": [";
    for (const auto& pair : values) sink << (&pair == values.data() ? "" : ", ") << json_object({pair});
    sink << "]";
}

void write_json_state(Sink& sink, const GraphView& view, StateIndex index) {
    const StateDescription state = view.description().state(index);
    sink << "    {\"id\": " << index << json_members(mark_fields(view.marks(index)))
         << ", \"variables\": " << json_object(state.variables) << ", \"threads\": [";
    for (const ThreadDescription& thread : state.threads) {
        sink << (&thread == state.threads.data() ? "" : ", ")
             << "{\"line\": " << (thread.line > 0 ? std::to_string(thread.line) : "null")
             << ", \"position\": " << json_string(thread.position);
        if (thread.is_midway) sink << ", \"midway\": true";
        for (const auto& [name, list] : thread_lists) write_json_pairs(sink, name, thread.*list);
        sink << "}";
    }
    sink << "]}";
}

}  // namespace

void write_json(const GraphView& view, std::ostream& out, Budget& budget) {
    const std::vector<std::string> threads = view.description().thread_names();
    Sink sink(out, budget);
    sink << "{\n  \"format\": 1" << json_members(graph_fields(view)) << ",\n  \"threads\": [";
    for (const std::string& name : threads) sink << (&name == threads.data() ? "" : ", ") << json_string(name);

    sink << "],\n  \"states\": [";
    std::string_view separator = "\n";
    view.for_each_state([&](StateIndex state) {
        sink.note_progress("writing states", state);
        sink << std::exchange(separator, ",\n");
        write_json_state(sink, view, state);
    });

    sink << "\n  ],\n  \"transitions\": [";
    separator = "\n";
    MoveTexts texts(view, [&](const MoveDescription& move) { return json_members(move_fields(move, threads)); });
    view.for_each_move([&](const ShownMove& move) {
        sink.note_progress("writing moves", move.from);
        sink << std::exchange(separator, ",\n") << "    {\"from\": " << move.from
             << ", \"to\": " << (move.last().leads_to_state() ? std::to_string(move.last().target) : "null")
             << texts.of(move) << json_members(placement_fields(view, move)) << "}";
    });
    sink << "\n  ]\n}\n";
    sink.flush();
}

}  // namespace interleave
