// Prints a trace for people: a table with a column for each thread.
#pragma once
#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "src/machine/machine.h"

namespace interleave::cli {

using Cells = std::vector<std::string>;

// The first row is the heading, and the first column a number. `loop` counts the rows of the lead-in.
void print_trace_rows(std::ostream& out, std::vector<Cells> rows, std::optional<std::size_t> loop, std::size_t width);

// Leaves out the moves before `first`. The trace must be legal. With a `timeout`, it also leaves out those that it
// has not told in so many seconds, or in one if that is longer.
void print_trace_table(std::ostream& out, const Machine& machine, const Trace& trace, std::size_t first,
                       std::size_t width, std::optional<double> timeout = {});

}  // namespace interleave::cli
