// Has Graphviz draw a graph.
#pragma once
#include <string>
#include <string_view>

#include "solver/search/budget.h"

namespace interleave::cli {

// DOT in, SVG out. Throws InputError if `dot` is missing or fails, and LimitReached.
[[nodiscard]] std::string draw_with_graphviz(std::string_view dot, Budget& budget);

}  // namespace interleave::cli
