// The named values that a graph, a state and a move carry, the same in every format.
#pragma once
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "solver/export/graph_view.h"

namespace interleave {

enum class FieldType : std::uint8_t { text, number, boolean, numbers };

struct Field {
    std::string name;
    FieldType type = FieldType::text;
    std::string value;  // as JSON spells it, but for text, which is raw
};

using Fields = std::vector<Field>;

[[nodiscard]] Fields graph_fields(const GraphView& view);
// Only those that the state has: a false mark is left out.
[[nodiscard]] Fields mark_fields(const StateMarks& marks);
// Variables and threads, for the formats that can't nest: "variable.x", "thread.ONE.line".
[[nodiscard]] Fields flat_fields(const StateDescription& state, std::span<const std::string> thread_names);
[[nodiscard]] Fields move_fields(const MoveDescription& move, std::span<const std::string> thread_names);
// What a move has for where it is in the graph.
[[nodiscard]] Fields placement_fields(const GraphView& view, const ShownMove& move);
// Of the node that stands for one of GraphView::ends().
[[nodiscard]] Fields end_fields(const GraphView& view, StateIndex end);

// A state's number, or "end" and "end-failure" for the ends.
[[nodiscard]] std::string node_id(const GraphView& view, StateIndex target);
// "a = 1, b = 2"
[[nodiscard]] std::string joined(const NamedTexts& values);
// The text and the details: "r = Random.Next(0, 2); (choice [1])"
[[nodiscard]] std::string caption_of(const MoveDescription& move);

}  // namespace interleave
