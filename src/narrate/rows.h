// The table of a trace: a row for each line at which a thread does what another could notice.
#pragma once
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "src/narrate/names.h"

namespace interleave::narrate {

struct Row {
    std::size_t move = 0;  // the first that it tells of, counting from 0
    std::string thread;
    SourceLine line;  // none if it stands for many rows, or for a step of the library's
    std::vector<std::string> deeds;

    [[nodiscard]] std::string what_happens() const;
};

struct RowOptions {
    std::size_t first = 0;            // earlier moves are left out
    std::optional<std::size_t> loop;  // a row starts at this move
    bool shows_all_steps = false;     // a row for each move, with private accesses and the library's too
};

[[nodiscard]] std::vector<Row> rows_of(const Film& film, const Names& names, const RowOptions& options);

}  // namespace interleave::narrate
