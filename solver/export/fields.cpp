// Names and spells the fields.
#include "solver/export/fields.h"

#include "src/io/terminal_text.h"

namespace interleave {
namespace {

Field number_field(std::string name, std::int64_t number) {
    return {std::move(name), FieldType::number, std::to_string(number)};
}

void add_mark(Fields& fields, std::string name, bool is_set) {
    if (is_set) fields.push_back({std::move(name), FieldType::boolean, "true"});
}

void add_text(Fields& fields, std::string name, const std::string& text) {
    if (!text.empty()) fields.push_back({std::move(name), FieldType::text, text});
}

Field detail_field(const std::string& name, const MoveDetail& detail) {
    if (const int* number = std::get_if<int>(&detail)) return number_field(name, *number);
    if (const auto* text = std::get_if<std::string>(&detail)) return {name, FieldType::text, *text};
    std::string list;
    for (const int item : std::get<std::vector<int>>(detail)) list += (list.empty() ? "" : ", ") + std::to_string(item);
    return {name, FieldType::numbers, '[' + list + ']'};
}

}  // namespace

Fields graph_fields(const GraphView& view) {
    const std::string reason = why_incomplete(view.graph());
    Fields fields{{"complete", FieldType::boolean, reason.empty() ? "true" : "false"}};
    add_text(fields, "reason", reason);
    add_text(fields, "view", view.name());
    if (!view.reductions().empty()) add_text(fields, "reduced_by", list_or_none(view.reductions()));
    add_text(fields, "title", view.description().title());
    return fields;
}

Fields mark_fields(const StateMarks& marks) {
    Fields fields{number_field("depth", marks.depth)};
    if (marks.distance) fields.push_back(number_field("distance", *marks.distance));
    add_text(fields, "win", marks.win);
    add_text(fields, "fallback_win", marks.fallback_win);
    add_mark(fields, "on_trace", marks.is_on_trace);
    add_mark(fields, "no_win_left", marks.has_no_win_left);
    add_mark(fields, "cut", marks.has_cut);
    add_mark(fields, "unexpanded", marks.is_unexpanded);
    return fields;
}

Fields flat_fields(const StateDescription& state, std::span<const std::string> thread_names) {
    Fields fields;
    for (const auto& [name, value] : state.variables) fields.push_back({"variable." + name, FieldType::text, value});
    for (std::size_t index = 0; index < state.threads.size(); ++index) {
        const ThreadDescription& thread = state.threads[index];
        const std::string prefix = "thread." + thread_names[index];
        if (thread.line > 0) fields.push_back(number_field(prefix + ".line", thread.line));
        add_text(fields, prefix + ".position", thread.position);
        add_mark(fields, prefix + ".midway", thread.is_midway);
        for (const auto& [name, list] : thread_lists) add_text(fields, prefix + '.' + name, joined(thread.*list));
    }
    return fields;
}

Fields move_fields(const MoveDescription& move, std::span<const std::string> thread_names) {
    Fields fields{{"move", FieldType::text, move.kind},
                  number_field("thread", move.thread),
                  {"thread_name", FieldType::text, thread_names[move.thread]}};
    if (move.line > 0) fields.push_back(number_field("line", move.line));
    fields.push_back({"text", FieldType::text, move.text});
    for (const auto& [name, detail] : move.details) fields.push_back(detail_field(name, detail));
    return fields;
}

Fields placement_fields(const GraphView& view, const ShownMove& move) {
    Fields fields;
    if (!move.last().leads_to_state()) add_text(fields, "win", view.win_after(move.last()));
    add_mark(fields, "on_trace", move.is_on_trace);
    return fields;
}

Fields end_fields(const GraphView& view, StateIndex end) {
    const std::string win = view.win_after({.target = end});
    Fields fields;
    add_mark(fields, "end", true);
    add_text(fields, "win", win);
    if (!win.empty()) fields.push_back(number_field("distance", 0));
    add_mark(fields, "no_win_left", win.empty());
    return fields;
}

std::string node_id(const GraphView& view, StateIndex target) {
    const Arc arc{.target = target};
    if (arc.leads_to_state()) return std::to_string(target);
    return arc.win() == no_win ? "end" : "end-" + view.win_after(arc);
}

std::string joined(const NamedTexts& values) {
    std::string text;
    for (const auto& [name, value] : values)
        text.append(text.empty() ? "" : ", ").append(name).append(" = ").append(value);
    return text;
}

std::string caption_of(const MoveDescription& move) {
    std::string caption = move.text;
    for (const auto& [name, detail] : move.details)
        caption += " (" + name + ' ' + detail_field(name, detail).value + ')';
    return caption;
}

}  // namespace interleave
