// Says what each line of a level does.
#pragma once
#include <vector>

#include "game/core/model/listing.h"
#include "game/core/model/manual.h"
#include "src/machine/machine.h"

namespace interleave::game {

// One for each line, the first line's first. Only a blank line's is empty.
[[nodiscard]] std::vector<Tooltip> line_tooltips(const Machine& machine, const Listing& listing, const Manual& manual);
[[nodiscard]] Tooltip global_tooltip(const Global& global, const Manual& manual);
[[nodiscard]] Tooltip constant_tooltip();

// For each of Code::statements, how many shared accesses it has that each take a step.
[[nodiscard]] std::vector<int> count_accesses(const Code& code);

}  // namespace interleave::game
