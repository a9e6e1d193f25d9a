// Writes a scenario as a C# program that fails on each run that no order explains.
#pragma once
#include <cstdint>
#include <string>
#include <vector>

#include "solver/linearize/text/harness.h"
#include "solver/linearize/text/history.h"

namespace interleave::linearize {

enum class Telling : std::uint8_t {
    silent,
    // It takes the same steps, but reports each event as an outcome, and judges only a history as long as this one.
    reports_events,
};

// A class to go with the user's files.
[[nodiscard]] std::string scenario_text(const Harness& harness, const History& history,
                                        const std::vector<Order>& orders, Telling telling = Telling::silent);

}  // namespace interleave::linearize
