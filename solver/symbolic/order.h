// Orders the variables so that those that are used together lie close, on which the size of a diagram depends.
#pragma once
#include <vector>

#include "solver/symbolic/survey.h"

namespace interleave::symbolic {

// The parts that change, from the bottom.
[[nodiscard]] std::vector<Part> order_of(const Survey& survey);

}  // namespace interleave::symbolic
