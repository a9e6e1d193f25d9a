// "Why it broke", in the reports of `solve`.
#pragma once
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>

#include "solver/program/solve.h"

namespace interleave::cli {

// The solutions must be wins from the start.
void print_why(std::ostream& out, const Machine& machine, const Solution& solution);
void print_why(std::ostream& out, const program::Subject& subject, const program::Solution& solution);
[[nodiscard]] nlohmann::ordered_json why_json(const Machine& machine, const Solution& solution);
[[nodiscard]] nlohmann::ordered_json why_json(const program::Subject& subject, const program::Solution& solution);

}  // namespace interleave::cli
