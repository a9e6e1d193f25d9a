// Prints a trace for people: a table with a column for each thread.
#pragma once
#include <cstddef>
#include <iosfwd>

#include "src/machine/machine.h"

namespace interleave::cli {

// Leaves out the moves before `first`. The trace must be legal.
void print_trace_table(std::ostream& out, const Machine& machine, const Trace& trace, std::size_t first,
                       std::size_t width);

}  // namespace interleave::cli
