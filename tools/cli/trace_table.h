// Prints a trace for people: a table with a column for each thread.
#pragma once
#include <cstddef>
#include <iosfwd>
#include <optional>

#include "src/machine/machine.h"

namespace interleave::cli {

// Leaves out the moves before `first`. The trace must be legal. With a `timeout`, it also leaves out those that it
// has not told in so many seconds, or in one if that is longer.
void print_trace_table(std::ostream& out, const Machine& machine, const Trace& trace, std::size_t first,
                       std::size_t width, std::optional<double> timeout = {});

}  // namespace interleave::cli
