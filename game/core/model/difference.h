// The difference between the code of two levels, line by line.
#pragma once
#include <vector>

#include "game/core/model/listing.h"

namespace interleave::game {

struct LineChange {
    api::Change kind = api::Change::same;
    int line = 0;      // in the old text if it is removed, else in the new one
    int old_line = 0;  // for an added line, the old one that it follows
};

// Headers are left out, and indentation counts for nothing.
[[nodiscard]] std::vector<LineChange> difference(const Listing& old_text, const Listing& new_text);

}  // namespace interleave::game
