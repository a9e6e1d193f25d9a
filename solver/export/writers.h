// Streams a view of a state graph in each of the formats.
#pragma once
#include <iosfwd>

#include "solver/export/actions.h"
#include "solver/export/graph_view.h"

namespace interleave {

// They report progress to the budget. They throw LimitReached, and std::ios_base::failure as soon
// as the stream fails. Where a move must lead to a node, there is one more for each of ends().
void write_json(const GraphView& view, std::ostream& out, Budget& budget);
void write_graphml(const GraphView& view, std::ostream& out, Budget& budget);
void write_dot(const GraphView& view, std::ostream& out, Budget& budget);
void write_aldebaran(const GraphView& view, std::ostream& out, Budget& budget);
// With actions for labels, and a new state between two that come one after the other.
void write_aldebaran(const GraphView& view, const ActionsOf& actions_of, std::ostream& out, Budget& budget);

}  // namespace interleave
