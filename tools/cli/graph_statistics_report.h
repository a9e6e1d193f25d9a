// Prints the figures of `--stats`.
#pragma once
#include <iosfwd>

#include "solver/export/description.h"
#include "solver/statistics/statistics.h"

namespace interleave::cli {

void print_statistics(std::ostream& out, const GraphStatistics& statistics, const StateGraph& graph,
                      const GraphDescription& description);
void print_statistics_json(std::ostream& out, const GraphStatistics& statistics, const StateGraph& graph,
                           const GraphDescription& description);

}  // namespace interleave::cli
