// What the screens need to know of a program, worked out once.
#pragma once
#include <vector>

#include "game/core/model/listing.h"
#include "game/core/model/manual.h"
#include "src/machine/machine.h"

namespace interleave::game {

struct Board {
    // The manual must outlive it.
    Board(Machine compiled, const Manual& entries);

    const Manual* manual;
    Machine machine;
    Listing listing;
    std::vector<Tooltip> tooltips;               // by line, from 0
    std::vector<std::vector<int>> method_lines;  // of each method, with the comments above it
    std::vector<std::vector<int>> callees;       // the methods that each body reaches
    std::vector<int> global_lines;               // those that are in no method
    bool has_long_statement = false;             // one of several steps
    bool has_wake = false;
};

}  // namespace interleave::game
