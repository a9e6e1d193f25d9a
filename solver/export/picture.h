// How a graph looks when Graphviz draws it. Each function gives DOT attributes.
#pragma once
#include <span>
#include <string>

#include "solver/export/graph_view.h"

namespace interleave {

// Whole statements: the defaults, the title and the legend.
[[nodiscard]] std::string picture_settings(const GraphView& view);
[[nodiscard]] std::string state_look(StateIndex index, const StateMarks& marks, const StateDescription& state,
                                     std::span<const std::string> thread_names);
// `win` is empty for an end with no win.
[[nodiscard]] std::string end_look(const std::string& win);
[[nodiscard]] std::string move_look(const MoveDescription& move, std::span<const std::string> thread_names);
[[nodiscard]] std::string_view trace_move_look();

}  // namespace interleave
